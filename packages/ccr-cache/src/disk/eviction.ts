/**
 * Keeps a folder of entries within its age and size, without a lock, an index or a scan on each write.
 *
 * Every writer appends to the day's tally file one byte for each millionth of the cap that it stored, so the file's
 * length is what all processes have added since the last sweep. Whoever starts the day's tally, or takes it past a
 * tenth of the cap, sweeps the folder down to nine tenths.
 */
import { closeSync, fstatSync, openSync, readdirSync, statSync, unlinkSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { HEADER_BYTES } from "../envelope.js";
import { isId } from "../id.js";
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

/** Counts a new entry and sweeps if it is time. The entry itself is never swept. */
export function noteWrite(folder: string, id: string, bytes: number, limits: Limits): void {
  const tally = `${TALLY_PREFIX}${Math.floor(Date.now() / DAY_MS)}`;
  const ticks = Math.min(Math.ceil(((bytes + HEADER_BYTES) / limits.maxBytes) * TICKS_IN_CAP), TICKS_BETWEEN_SWEEPS);
  const fd = openSync(join(folder, tally), "a", 0o600);
  try {
    const before = fstatSync(fd).size;
    writeSync(fd, Buffer.alloc(ticks));
    if (before > 0 && before + ticks < TICKS_BETWEEN_SWEEPS) return;
  } finally {
    closeSync(fd);
  }
  writeFileSync(join(folder, tally), "\0", { mode: 0o600 });
  removeLeftovers(folder, ABANDONED_MS, tally);
  sweep(folder, id, limits);
}

/** Every entry, expired ones too, most recently used first. */
export function listEntries(folder: string): Entry[] {
  const entries: Entry[] = [];
  for (const id of namesIn(folder).filter(isId)) {
    const stats = statSync(join(folder, id), { throwIfNoEntry: false });
    if (stats) entries.push({ id, bytes: Math.max(0, stats.size - HEADER_BYTES), usedAt: stats.mtimeMs });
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

function sweep(folder: string, newest: string, { maxBytes, maxAgeMs }: Limits): void {
  const entries = listEntries(folder);
  let total = entries.reduce((sum, entry) => sum + entry.bytes + HEADER_BYTES, 0);
  for (const { id, bytes, usedAt } of entries.reverse()) {
    if (total <= maxBytes * SWEPT_SHARE && Date.now() - usedAt <= maxAgeMs) break;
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
