/**
 * Adds the records up. A saving is what the host would have delivered, less the view with its footer, less what was
 * later fetched of it. A fetch counts on its own day, against the family and host of the view that it opened.
 */
import { createReadStream, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseStatsRecord, type StatsRecord, type StatsReport, type StatsTotals } from "@pith/fixture-schema";

type View = Extract<StatsRecord, { kind: "view" }>;

/** The lists are for picking the next rule to write or to loosen. */
const TOP = 10;
/** Only these outputs met the reducers. The others were small, reads, or kept from them by a setting. */
const REDUCED = new Set([undefined, "no-saving"]);

export interface SummaryOptions {
  /** Leave out what happened before this time. */
  since?: Date | undefined;
}

/** Summarises the statistics in `folder`. Days are the machine's local ones. */
export async function summarizeStats(folder: string, { since }: SummaryOptions = {}): Promise<StatsReport> {
  const total = emptyTotals();
  const [days, families, hosts, uncovered] = [new Tally(), new Tally(), new Tally(), new Tally()];
  const views = new Map<string, View>();
  const fetched = new Map<string, StatsReport["mostFetched"][number]>();
  let unreadable = 0;

  for await (const record of recordsIn(folder)) {
    if (!record) {
      unreadable++;
      continue;
    }
    if (record.kind === "view" && record.id) views.set(record.id, record);
    const view = record.kind === "view" ? record : views.get(record.id);
    if (!view || record.at < (since?.getTime() ?? 0)) continue;
    const { host, family, program } = view;
    const rows = [total, days.row(dayOf(record.at)), families.row(family), hosts.row(host)];
    if (program && !view.covered && REDUCED.has(view.passed)) rows.push(uncovered.row(program));
    for (const row of rows) add(row, record);
    if (record.kind === "fetch") {
      const { id } = record;
      const { fetches = 0, tokens = 0 } = fetched.get(id) ?? {};
      fetched.set(id, { id, family, program, fetches: fetches + 1, tokens: tokens + record.tokens });
    }
  }

  return {
    version: 1,
    estimated: true,
    total,
    days: days.sorted((a, b) => a.name.localeCompare(b.name)),
    families: families.sorted((a, b) => b.saved - a.saved),
    hosts: hosts.sorted((a, b) => b.saved - a.saved),
    uncovered: uncovered.sorted((a, b) => b.after - a.after).slice(0, TOP),
    mostFetched: [...fetched.values()].sort((a, b) => b.fetches - a.fetches || b.tokens - a.tokens).slice(0, TOP),
    unreadable,
  };
}

/** Gives `undefined` for a line that is torn or of another version. */
async function* recordsIn(folder: string): AsyncGenerator<StatsRecord | undefined> {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".jsonl")) : [];
  for (const file of files.sort()) {
    for await (const line of createInterface({ input: createReadStream(join(folder, file)), crlfDelay: Infinity })) {
      if (line.trim() !== "") yield parseLine(line.trim(), file);
    }
  }
}

function parseLine(line: string, file: string): StatsRecord | undefined {
  try {
    return parseStatsRecord(JSON.parse(line), file);
  } catch {
    return undefined;
  }
}

const emptyTotals = (): StatsTotals => ({
  results: 0,
  shrunk: 0,
  fetches: 0,
  before: 0,
  after: 0,
  fetched: 0,
  saved: 0,
});

function add(row: StatsTotals, record: StatsRecord): void {
  if (record.kind === "view") {
    row.results++;
    if (!record.passed) row.shrunk++;
    row.before += record.before;
    row.after += record.after;
  } else {
    row.fetches++;
    row.fetched += record.tokens;
  }
  row.saved = row.before - row.after - row.fetched;
}

function dayOf(at: number): string {
  const date = new Date(at);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

type Row = StatsReport["days"][number];

class Tally {
  readonly #rows = new Map<string, Row>();

  row(name: string): Row {
    if (!this.#rows.has(name)) this.#rows.set(name, { name, ...emptyTotals() });
    return this.#rows.get(name)!;
  }

  sorted(compare: (a: Row, b: Row) => number): Row[] {
    return [...this.#rows.values()].sort(compare);
  }
}
