/**
 * Keeps a folder of entries within its age and size, without a lock, an index or a scan on each write.
 *
 * Every writer appends to the day's tally file one byte for each millionth of the cap that it stored, so the file's
 * length is what all processes have added since the last sweep. Whoever starts the day's tally, or takes it past a
 * tenth of the cap, sweeps the folder down to nine tenths.
 */
import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { HEADER_BYTES } from "../envelope.js";
import { isId } from "../id.js";
import { isJournalKey } from "../journals.js";
import { DAY_MS, type Entry } from "../store.js";
import { unlessMissing } from "./files.js";

export interface Limits {
  maxBytes: number;
  maxAgeMs: number;
}

/** The share of the cap that a sweep leaves in use. */
export const SWEPT_SHARE = 0.9;
/** With the default cap a tick is 2 KiB, so rounding an entry up to whole ticks costs little. */
const TICKS_IN_CAP = 1_000_000;
const TICKS_BETWEEN_SWEEPS = Math.round(TICKS_IN_CAP * (1 - SWEPT_SHARE));
/** A draft untouched for this long belongs to a process that was killed. */
const ABANDONED_MS = 3_600_000;

export const DRAFT_PREFIX = "draft-";
const TALLY_PREFIX = "tally-";

/** Counts what was added to an entry, and sweeps if it is time. The entry itself is never swept. */
export function noteWrite(folder: string, id: string, bytes: number, limits: Limits): void {
  try {
    if (addToTally(folder, bytes, limits)) sweep(folder, limits, id);
  } catch {
    // The entry is safe, and the next write tries the housekeeping again.
  }
}

/** Whether a sweep is due. */
function addToTally(folder: string, bytes: number, limits: Limits): boolean {
  const tally = todaysTally();
  const ticks = Math.min(Math.ceil(((bytes + HEADER_BYTES) / limits.maxBytes) * TICKS_IN_CAP), TICKS_BETWEEN_SWEEPS);
  const fd = openSync(join(folder, tally), "a", 0o600);
  try {
    const before = fstatSync(fd).size;
    writeSync(fd, Buffer.alloc(ticks));
    return before === 0 || before + ticks >= TICKS_BETWEEN_SWEEPS;
  } finally {
    closeSync(fd);
  }
}

/** Sweeps if nobody has today, so that originals also expire from a store that is only read. */
export function noteRead(folder: string, id: string, limits: Limits): void {
  if (!existsSync(join(folder, todaysTally()))) sweep(folder, limits, id);
}

/** Removes the entries that have expired, and gives the others. One that cannot be removed is among them. */
export function removeExpired(folder: string, { maxAgeMs }: Limits): Entry[] {
  return listEntries(folder).filter(({ id, usedAt }) => {
    try {
      return Date.now() - usedAt <= maxAgeMs || !removeUnlessUsedAfter(join(folder, id), usedAt);
    } catch {
      return true;
    }
  });
}

/** Every original and journal, expired ones too, most recently used first. */
export function listEntries(folder: string): Entry[] {
  const entries: Entry[] = [];
  for (const id of namesIn(folder).filter((name) => isId(name) || isJournalKey(name))) {
    const stats = statSync(join(folder, id), { throwIfNoEntry: false });
    const header = isId(id) ? HEADER_BYTES : 0;
    if (stats) entries.push({ id, bytes: Math.max(0, stats.size - header), usedAt: stats.mtimeMs });
  }
  return entries.sort((a, b) => b.usedAt - a.usedAt);
}

/** Removes drafts and tallies that have not changed for `ageMs`. */
export function removeLeftovers(folder: string, ageMs: number, spare?: string): void {
  for (const name of namesIn(folder)) {
    const ours = name.startsWith(DRAFT_PREFIX) || name.startsWith(TALLY_PREFIX);
    if (ours && name !== spare) removeUnlessUsedAfter(join(folder, name), Date.now() - ageMs);
  }
}

function todaysTally(): string {
  return `${TALLY_PREFIX}${Math.floor(Date.now() / DAY_MS)}`;
}

function sweep(folder: string, limits: Limits, newest: string): void {
  const tally = todaysTally();
  writeFileSync(join(folder, tally), "\0", { mode: 0o600 });
  removeLeftovers(folder, ABANDONED_MS, tally);
  const entries = removeExpired(folder, limits);
  let total = entries.reduce((sum, entry) => sum + entry.bytes + HEADER_BYTES, 0);
  for (const { id, bytes, usedAt } of entries.reverse()) {
    if (total <= limits.maxBytes * SWEPT_SHARE) break;
    if (id !== newest && removeUnlessUsedAfter(join(folder, id), usedAt)) total -= bytes + HEADER_BYTES;
  }
}

/** Looks again just before removing, since another process may have handed the id out during the scan. */
function removeUnlessUsedAfter(path: string, time: number): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && stats.mtimeMs > time) return false;
  unlessMissing(() => unlinkSync(path));
  return true;
}

function namesIn(folder: string): string[] {
  return unlessMissing(() => readdirSync(folder)) ?? [];
}
