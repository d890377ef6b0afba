import { execFileSync } from "node:child_process";
import { type FileHandle, mkdir, open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { LedgerEntry } from "@pith/fixture-schema";
import { ledgerEntrySchema, parseWith } from "@pith/fixture-schema/zod";

/** A run's result, or only a benchmark's metrics. */
export interface Measured
  extends Pick<LedgerEntry, "suite">,
    Partial<Pick<LedgerEntry, "passed" | "failed" | "skipped" | "durationMs" | "metrics" | "higherIsBetter">> {}

/** Long enough for another process to finish one write. */
const WRITE_MS = 100;

function revision(cwd: string): Pick<LedgerEntry, "commit" | "dirty"> {
  const git = (...args: string[]): string =>
    execFileSync("git", ["--no-optional-locks", ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  try {
    return { commit: git("rev-parse", "HEAD"), dirty: git("status", "--porcelain", "--untracked-files=no") !== "" };
  } catch {
    return { commit: null };
  }
}

async function endsMidLine(file: FileHandle): Promise<boolean> {
  const { size } = await file.stat();
  if (size === 0 || (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer.toString() === "\n") return false;
  await sleep(WRITE_MS);
  return (await file.stat()).size === size;
}

/**
 * Appends one line to a ledger. It is a single write in append mode, which a local file system never interleaves with
 * another, so concurrent runs need no lock and a killed run leaves none behind.
 */
export async function record(ledger: string, measured: Measured, cwd = process.cwd()): Promise<LedgerEntry> {
  const { suite, passed = 0, failed = 0, skipped = 0, durationMs, metrics = {}, higherIsBetter } = measured;
  const stamp = { version: 1, time: new Date().toISOString(), suite, ...revision(cwd) };
  const fields = { ...stamp, passed, failed, skipped, durationMs, metrics, higherIsBetter };
  const entry = parseWith(ledgerEntrySchema, fields, `the entry for ${ledger}`);

  const path = resolve(cwd, ledger);
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, "a+");
  try {
    // A line that a crash or an editor left open must not swallow this one.
    await file.appendFile(`${(await endsMidLine(file)) ? "\n" : ""}${JSON.stringify(entry)}\n`);
  } finally {
    await file.close();
  }
  return entry;
}
