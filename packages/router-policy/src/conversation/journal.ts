/**
 * What a conversation's model was sent, and when. A journal is a log that only grows, with one line for each request. A
 * line names the one that it builds on, so the lines form a tree, and forks share their common start.
 *
 * No process takes a lock. Each reads the log again after it has written, and of two lines for the same request the first
 * counts, so all send the same bytes. A line that is damaged, or of a later version, is passed over.
 */
import type { Journals } from "@pith/ccr-cache";
import { sha256 } from "@pith/ccr-cache/platform";
import { type JournalLine, parseJournalLine, type RequestRecord, type Usage } from "@pith/fixture-schema";
import type { Step } from "./steps.js";

/** A request in the tree. */
export interface Entry {
  record: RequestRecord;
  parent: Entry | undefined;
  place: Place;
  usage?: Usage;
}

/** A point in the conversation. Its entries are the requests that ended there: with other prompts, or tried again. */
interface Place {
  entries: Entry[];
  next?: Map<string, Place>;
}

const LINE_END = 0x0a;
/** A log that still has these last bytes where they were is the same log. They hold a line's id. */
const SEAM_BYTES = 32;
const ID_DIGITS = 16;

export const withId = (record: Omit<RequestRecord, "id">): RequestRecord => ({
  ...record,
  id: sha256(JSON.stringify(record)).slice(0, ID_DIGITS),
});

export class Journal {
  /** The bytes that have been read. */
  size = 0;
  private seam = new Uint8Array();
  private root: Place = { entries: [] };
  private byId = new Map<string, Entry>();
  private warmUntil = new Map<string | undefined, number>();
  /** The store has refused a line, so the log is behind what this process knows. */
  private isAhead = false;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly name: string,
    private readonly store: Journals,
    private readonly onFault: (fault: unknown) => void,
  ) {}

  /** Takes in what other processes have written. A store that fails leaves what is known. */
  refresh(): Promise<void> {
    const reading = this.turn.then(() => this.read()).catch(this.onFault);
    this.turn = reading;
    return reading;
  }

  /** Afterwards the tree has these lines, or those of a process that was quicker. */
  async write(lines: readonly JournalLine[]): Promise<void> {
    try {
      if (this.isAhead) await this.catchUp();
      await this.append(lines);
      await this.refresh();
    } catch (fault) {
      this.isAhead = true;
      this.onFault(fault);
    }
    for (const line of lines) this.take(line);
  }

  /** In the order written. */
  get entries(): Entry[] {
    return [...this.byId.values()];
  }

  entryOf(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /**
   * The latest request of which this history is the same or a continuation. Where the last prompt differs from all that
   * were recorded, the latest record there counts, unless `isStrict`.
   */
  find(steps: readonly Step[], isStrict: boolean): Entry | undefined {
    const places: Place[] = [];
    for (let place = this.root.next?.get(steps[0]!.key); place; ) {
      const step = steps[places.push(place)];
      place = step && place.next?.get(step.key);
    }
    const { entries = [] } = places.at(-1) ?? {};
    const same = entries.findLast(({ record }) => (record.prompt ?? "") === steps[places.length - 1]!.prompt);
    return same ?? (isStrict ? entries[0]?.parent : entries.at(-1));
  }

  /** Whether the cache has run out for this model. It is taken to be warm if no request was seen at all. */
  isCold(model: string | undefined, now: number): boolean {
    return this.warmUntil.size > 0 && now > (this.warmUntil.get(model) ?? 0);
  }

  private async read(): Promise<void> {
    let bytes = await this.store.read(this.name, this.size - this.seam.length);
    if (!this.seam.every((byte, at) => byte === bytes[at])) {
      // It was purged, has expired or is lost. What this process has sent still holds, and is written again.
      [this.size, this.seam, this.isAhead] = [0, new Uint8Array(), true];
      bytes = await this.store.read(this.name);
    }
    // A line that is still being written is left for the next time.
    const end = bytes.lastIndexOf(LINE_END) + 1;
    if (end <= this.seam.length) return;
    for (const text of new TextDecoder().decode(bytes.subarray(this.seam.length, end)).split("\n")) {
      const line = text && lineOf(text);
      if (line) this.take(line);
    }
    this.size += end - this.seam.length;
    this.seam = Uint8Array.from(bytes.subarray(Math.max(0, end - SEAM_BYTES), end));
  }

  /** A line that is in the log already does no harm a second time. */
  private async catchUp(): Promise<void> {
    await this.append([...this.byId.values()].map(({ record }) => record));
    this.isAhead = false;
  }

  /** It begins with a line end, so that a line which a crash has cut short does not spoil the next. */
  private append(lines: readonly JournalLine[]): Promise<void> {
    return this.store.append(this.name, `\n${lines.map(textOf).join("\n")}\n`);
  }

  private take(line: JournalLine): void {
    if ("of" in line) {
      const entry = this.byId.get(line.of);
      if (entry) entry.usage = line.usage;
      return;
    }
    const parent = line.after === undefined ? undefined : this.byId.get(line.after);
    if (this.byId.has(line.id) || (line.after !== undefined && !parent)) return;
    const place = line.step === undefined ? parent?.place : placeAfter(parent?.place ?? this.root, line.step);
    const isSame = (other: Entry): boolean => other.parent === parent && other.record.prompt === line.prompt;
    if (!place || (!line.isRetry && place.entries.some(isSame))) return;
    const entry = { record: line, parent, place };
    place.entries.push(entry);
    this.byId.set(line.id, entry);
    if (line.at === undefined) return;
    const until = line.at + (line.minutes ?? 0) * 60_000;
    if (until > (this.warmUntil.get(line.model) ?? 0)) this.warmUntil.set(line.model, until);
  }
}

function placeAfter(place: Place, key: string): Place {
  place.next ??= new Map();
  return place.next.get(key) ?? place.next.set(key, { entries: [] }).get(key)!;
}

/** In ASCII, which a new process decodes and parses faster. */
const textOf = (line: JournalLine): string =>
  JSON.stringify(line).replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

function lineOf(text: string): JournalLine | undefined {
  try {
    return parseJournalLine(JSON.parse(text), "a journal");
  } catch {
    return undefined;
  }
}

/** The records that lead to an entry, from the first. */
export function pathTo(entry: Entry | undefined): Entry[] {
  const path: Entry[] = [];
  for (let at = entry; at; at = at.parent) path.push(at);
  return path.reverse();
}

/** Those of some 40 long conversations. One that has gone is read again from the store. */
const OPEN = { bytes: 32 << 20, journals: 1000 };

/** Gives a function that opens a journal, and reads only what was added since it last did. */
export function journalOpener(store: Journals, onFault: (fault: unknown) => void): (name: string) => Promise<Journal> {
  const open = new Map<string, Journal>();
  return async (name) => {
    const journal = open.get(name) ?? new Journal(name, store, onFault);
    open.delete(name);
    let bytes = 0;
    for (const { size } of open.values()) bytes += size;
    for (const [oldest, { size }] of open) {
      if (bytes <= OPEN.bytes && open.size < OPEN.journals) break;
      open.delete(oldest);
      bytes -= size;
    }
    open.set(name, journal);
    await journal.refresh();
    return journal;
  };
}
