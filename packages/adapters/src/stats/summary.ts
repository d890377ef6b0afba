/**
 * Adds the records up. A saving is what the host would have delivered, less the view with its footer, less what was
 * later fetched of it. A fetch counts on its own day, against the family and host of the view that it opened.
 * The bill is added up beside that, request by request.
 */
import type { StatsReport, StatsTotals } from "@pith/fixture-schema";
import { Bills } from "./bills.js";
import { recordsIn } from "./read.js";
import { dayOf, Tally } from "./tally.js";
import {
  addFetch,
  addRequest,
  addRetiredFetch,
  addView,
  emptyTotals,
  type Fetch,
  type Request,
  type View,
} from "./totals.js";

/** The lists are for picking the next rule to write or to loosen. */
const TOP = 10;
/** Only these outputs met the reducers. The others were small, reads, or kept from them by a setting. */
const REDUCED = new Set([undefined, "no-saving"]);
/** A fetch does not say who asked. One this soon after a request with retired text is taken to come from its reply. */
const REPLY_MS = 60 * 60_000;
const RETIRED = "retired";

const hasRetired = ({ v, retired, rewritten }: Request): boolean => v === 2 || retired + rewritten > 0;

export interface SummaryOptions {
  /** Leave out what happened before this time. */
  since?: Date | undefined;
}

/** Summarises the statistics in `folder`. Days are the machine's local ones. */
export async function summarizeStats(folder: string, { since }: SummaryOptions = {}): Promise<StatsReport> {
  const total = emptyTotals();
  const tally = (): Tally<StatsTotals> => new Tally(emptyTotals);
  const [days, families, hosts, uncovered] = [tally(), tally(), tally(), tally()];
  const bills = new Bills();
  /** Of the requests that have no bill. */
  const estimated = emptyTotals();
  const views = new Map<string, View>();
  const fetched = new Map<string, StatsReport["mostFetched"][number]>();
  let latest: Request | undefined;
  let unreadable = 0;
  const start = since?.getTime() ?? 0;

  function rowsOf(at: number, host: string, family: string): StatsTotals[] {
    return [total, days.row(dayOf(at)), families.row(family), hosts.row(host)];
  }

  function rowsOfRequest(at: number, { host, bill }: Request): StatsTotals[] {
    return [...rowsOf(at, host, RETIRED), ...(bill ? [] : [estimated])];
  }

  function rowsOfView(at: number, { host, family, program, covered, passed }: View): StatsTotals[] {
    const rows = rowsOf(at, host, family);
    return program && !covered && REDUCED.has(passed) ? [...rows, uncovered.row(program)] : rows;
  }

  function addFetched({ at, id, tokens }: Fetch): void {
    const view = views.get(id);
    const asker = latest && (!view || at - latest.at < REPLY_MS) ? latest : undefined;
    if (!view && !asker) return;
    if (view) for (const row of rowsOfView(at, view)) addFetch(row, tokens);
    // A view's row has paid for the text already.
    if (asker) for (const row of rowsOfRequest(at, asker)) addRetiredFetch(row, asker, view ? 0 : tokens);
    const before = fetched.get(id) ?? { fetches: 0, tokens: 0 };
    const { family = RETIRED, program } = view ?? {};
    fetched.set(id, { id, family, program, fetches: before.fetches + 1, tokens: before.tokens + tokens });
  }

  for await (const records of recordsIn(folder)) {
    for (const record of records) {
      if (!record) unreadable++;
      else if (record.kind === "view" && record.id) views.set(record.id, record);
      else if (record.kind === "request" && hasRetired(record)) latest = record;
      if (!record || record.at < start) continue;
      if (record.kind === "fetch") addFetched(record);
      else if (record.kind === "view") for (const row of rowsOfView(record.at, record)) addView(row, record);
      else {
        bills.add(record);
        if (hasRetired(record)) for (const row of rowsOfRequest(record.at, record)) addRequest(row, record);
      }
    }
  }

  return {
    version: 1,
    estimated: true,
    bill: { ...bills.report(), retirement: estimated.retirement },
    total,
    days: days.sorted((a, b) => a.name.localeCompare(b.name)),
    families: families.sorted((a, b) => b.net - a.net),
    hosts: hosts.sorted((a, b) => b.net - a.net),
    uncovered: uncovered.sorted((a, b) => b.after - a.after).slice(0, TOP),
    mostFetched: [...fetched.values()].sort((a, b) => b.fetches - a.fetches || b.tokens - a.tokens).slice(0, TOP),
    unreadable,
  };
}
