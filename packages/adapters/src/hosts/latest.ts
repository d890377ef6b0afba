/**
 * What Pith's plugin and hook met in a host's latest conversation, which only they can tell. Each has a file in the cache,
 * whose time is when it last ran. The plugin's holds what kept it from the history, if anything did.
 */
import { mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Obstacle } from "./obstacle.js";

export type Part = "plugin" | "hook";

export interface Latest {
  at: number;
  obstacle?: Obstacle | undefined;
}

const fileOf = (cache: string, host: string, part: Part): string => join(cache, `latest-${host}-${part}`);

/** Gives a function to call whenever the part has run. It writes only what has changed, and never throws. */
export function latestIn(cache: string, host: string, part: Part): (obstacle?: Obstacle) => void {
  const file = fileOf(cache, host, part);
  let written: string | undefined;
  return (obstacle) => {
    const text = obstacle ? JSON.stringify(obstacle) : "";
    try {
      if (text === written) return utimesSync(file, new Date(), new Date());
      mkdirSync(cache, { recursive: true, mode: 0o700 });
      writeFileSync(file, text, { mode: 0o600 });
      written = text;
    } catch {
      // It serves only `doctor`.
      written = undefined;
    }
  };
}

export function readLatest(cache: string, host: string, part: Part): Latest | undefined {
  const file = fileOf(cache, host, part);
  try {
    const text = readFileSync(file, "utf8");
    return { at: statSync(file).mtimeMs, obstacle: text ? JSON.parse(text) : undefined };
  } catch {
    return undefined;
  }
}
