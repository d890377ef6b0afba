/**
 * What happened in a client's latest real conversation. Pith's plugin and hook each note when they run. Where neither
 * did, only the client's own transcript shows that there was a conversation at all.
 */
import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { readLatest } from "../hosts/latest.js";
import type { Obstacle } from "../hosts/obstacle.js";
import type { Client } from "./clients/client.js";
import type { Layout } from "./layout.js";

/** A conversation's start and its first command lie within these. */
const HEAD_BYTES = 1 << 20;
/** Of the newest files, so many are searched for one in which a command was run. */
const MOST_FILES = 10;

export interface LatestConversation {
  obstacles: Obstacle[];
  /** The plugin has been seen to edit its history. */
  isFull: boolean;
}

/** `transcripts` is given where every conversation of the client should reach Pith. */
export function latestConversation(
  layout: Layout,
  cache: string,
  installedAt: number,
  { transcripts, ifBypassed }: Pick<Client, "transcripts" | "ifBypassed"> = {},
): LatestConversation {
  const began = transcripts && startOfLatest(join(layout.userFolder, transcripts.folder), transcripts, installedAt);
  const [plugin, hook] = (["plugin", "hook"] as const).map((part) => {
    const latest = readLatest(cache, layout.name, part);
    // A relay that cannot serve says so before the client starts, and then ends.
    const since = latest?.obstacle?.stops === "plugin" ? installedAt : (began ?? installedAt);
    return latest && latest.at >= since ? latest : undefined;
  });
  const obstacles: Obstacle[] = [];
  if (plugin?.obstacle) {
    obstacles.push({ ...plugin.obstacle, cause: `in its latest conversation, ${plugin.obstacle.cause}` });
  } else if (began && !plugin) {
    const cause = `${layout.host.title} ran its latest conversation without Pith's plugin`;
    obstacles.push({ stops: "plugin", cause, remedy: ifBypassed });
  }
  if (began && !hook && obstacles[0]?.stops === "plugin") {
    obstacles.push({ stops: "hook", cause: "its hook was given no result to fold", isInherent: true });
  }
  return { obstacles, isFull: plugin !== undefined && !plugin.obstacle };
}

function startOfLatest(
  folder: string,
  { path, command }: NonNullable<Client["transcripts"]>,
  after: number,
): number | undefined {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const files = names
    .filter((name) => path.test(name))
    .map((name) => join(folder, name))
    .map((file) => ({ file, changed: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    // Files get their times from a coarse clock.
    .filter(({ changed }) => changed >= after)
    .sort((a, b) => b.changed - a.changed);
  for (const { file } of files.slice(0, MOST_FILES)) {
    const head = headOf(file);
    const start = Date.parse(/"(?:timestamp|startTime)": ?"([^"]+)"/.exec(head)?.[1] ?? "");
    if (start > after && command.test(head)) return start;
  }
  return undefined;
}

function headOf(file: string): string {
  const head = Buffer.allocUnsafe(HEAD_BYTES);
  const descriptor = openSync(file, "r");
  try {
    return head.toString("latin1", 0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}
