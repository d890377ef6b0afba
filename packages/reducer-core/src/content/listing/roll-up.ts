/** Writes only counts, for folders as deep as there is room for; deeper ones are added to the folder that holds them. */
import type { LineRange } from "../../plan.js";
import { counted, MARK_SIZE, type Parts } from "../parts.js";

export interface Folder extends LineRange {
  /** With its closing slash, or empty. */
  path: string;
  count: number;
}

/** Below this depth all folders are added up. */
const MOST_DEPTH = 12;
const LINE_SIZE = MARK_SIZE + 12;

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

export function writeRollUp(out: Parts, folders: readonly Folder[], noun: string, room: number): void {
  let best = rollUp(folders, 1, Infinity)!;
  for (let depth = 2; depth <= MOST_DEPTH; depth++) {
    const deeper = rollUp(folders, depth, room);
    if (!deeper) break;
    best = deeper;
  }
  const start = out.size;
  for (const [at, { path, count, from, to }] of best.entries()) {
    if (out.size - start > room) {
      const rest = best.slice(at).reduce((sum, folder) => sum + folder.count, 0);
      out.cutLines(`${counted(rest, noun)} in other folders`, from, best.at(-1)!.to);
      return;
    }
    out.write(path && `${path} `);
    out.cutLines(counted(count, noun), from, to);
  }
}

function rollUp(folders: readonly Folder[], depth: number, room: number): Folder[] | undefined {
  const rolled: Folder[] = [];
  let size = 0;
  for (const folder of folders) {
    const path = ancestor(folder.path, depth);
    const last = rolled.at(-1);
    if (last?.path === path) {
      last.count += folder.count;
      last.to = folder.to;
      continue;
    }
    rolled.push({ path, count: folder.count, from: folder.from, to: folder.to });
    size += path.length + LINE_SIZE;
    if (size > room) return undefined;
  }
  return rolled;
}

/** The first `depth` parts of a folder's path. */
export function ancestor(path: string, depth: number): string {
  let left = depth;
  for (let at = 0; at < path.length; at++) {
    const code = path.charCodeAt(at);
    if ((code === 47 || code === 92) && --left === 0) return path.slice(0, at + 1);
  }
  return path;
}
