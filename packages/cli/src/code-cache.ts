/**
 * Runs a bundle with V8's compiled code from earlier runs, which Node 20 cannot do by itself. V8 checks only the
 * source's length and would crash on damaged code, so the cache file holds the bundle's stamp and the code twice:
 * comparing the copies takes microseconds, where loading any of Node's checksums takes milliseconds.
 */
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Script } from "node:vm";

/** The build ends the bundle with its SHA-256 in a comment. */
const STAMP_BYTES = 64;
/** Functions are compiled as they are first called, so one run in this many adds its own to the cache. */
const REFRESH_ONE_IN = 32;
/** V8 drops the code of functions that have been idle for long, so a long run has little left to save. */
const FRESH_SECONDS = 3;

/** `bundle` is ASCII, and is one function that takes `require` and `__filename`. */
export function runCached(bundle: string, cacheFile: string, require: NodeJS.Require): void {
  const source = readFileSync(bundle);
  const stamp = source.subarray(-STAMP_BYTES);
  const cachedData = readCache(cacheFile, stamp);
  const script = new Script(source.toString("latin1"), { filename: bundle, cachedData });
  if (!cachedData || script.cachedDataRejected || Math.random() * REFRESH_ONE_IN < 1) {
    process.once("exit", () => process.uptime() < FRESH_SECONDS && writeCache(cacheFile, stamp, script));
  }
  script.runInThisContext()(require, bundle);
}

function readCache(file: string, stamp: Buffer): Buffer | undefined {
  try {
    const saved = readFileSync(file);
    const size = (saved.length - STAMP_BYTES) / 2;
    const code = saved.subarray(STAMP_BYTES, STAMP_BYTES + size);
    return stamp.equals(saved.subarray(0, STAMP_BYTES)) && code.equals(saved.subarray(-size)) ? code : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(file: string, stamp: Buffer, script: Script): void {
  const draft = `${file}.${process.pid}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    try {
      writeFileSync(draft, stamp, { mode: 0o600 });
      const code = script.createCachedData();
      writeFileSync(draft, Buffer.concat([code, code]), { flag: "a" });
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // With nowhere to write, every run compiles.
  }
}
