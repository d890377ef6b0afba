/**
 * Codex and Gemini CLI load no plugin that sees a request, and a base URL in their settings would leave them dead
 * whenever nothing listens there. So a short script stands in for the client on the PATH. It starts Pith's relay
 * (`plugins/relay.ts`) and then becomes the client, with or without it.
 *
 * Where the script has to take the very place of the client's own entry, that is set aside under a hidden name in the
 * same folder, where a relative link still holds.
 */
import { lstatSync, readFileSync, readlinkSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { findProgram } from "@pith/router-policy/process";
import type { Env } from "./host.js";

/** Set for an agent whose requests pass through Pith: to the host's name by the relay, and to `proxy` by `pith proxy`. */
export const RELAY_VARIABLE = "PITH_RELAY";

/** The script's copy in the host's user folder. */
export const STAND_IN_COPY = "pith-stand-in";

export const asideOf = (entry: string): string => join(dirname(entry), `.${basename(entry)}-before-pith`);

/** Sets the client's entry aside and puts the script there. A full disk stops it before anything has moved. */
export function takePlace(entry: string, script: string): void {
  const draft = `${asideOf(entry)}.${process.pid}`;
  try {
    writeFileSync(draft, script, { mode: 0o755, flag: "wx" });
    renameSync(entry, asideOf(entry));
    renameSync(draft, entry);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** An update of the client puts its own link back. This takes the place again, if it is the link that was set aside. */
export function retakePlace(bin: string, userFolder: string, env: Env): void {
  try {
    const entry = findProgram(bin, env).file;
    if (!entry || !lstatSync(entry).isSymbolicLink() || readlinkSync(entry) !== readlinkSync(asideOf(entry))) return;
    takePlace(entry, readFileSync(join(userFolder, STAND_IN_COPY), "utf8"));
  } catch {
    // Nothing was set aside there, or Pith has been uninstalled.
  }
}
