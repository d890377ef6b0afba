/** Knows when an agent asks a tool again for what Pith has retired, which is the one sign of harm that a live run gives. */
import type { Purpose, ResultRecord } from "@pith/fixture-schema";
import type { Held } from "./context.js";

type File = NonNullable<Purpose["files"]>[number];

const endsIn = (long: string, short: string): boolean =>
  long.endsWith(short) && (long.length === short.length || long[long.length - short.length - 1] === "/");

/** One file is named by whole and by relative paths, so a path that ends in another may be the same file. */
export const isSameFile = ({ path: one }: Pick<File, "path">, { path: other }: Pick<File, "path">): boolean =>
  endsIn(one, other) || endsIn(other, one);

/** The index of the retired result that this new one brings back, if there is one. */
export function rereadBy({ name, purpose }: ResultRecord, earlier: readonly Held[]): number | undefined {
  if (purpose.kind === "output") return retiredRun(name, earlier)?.index;
  if (purpose.kind !== "read" || purpose.failed) return undefined;
  for (const file of purpose.files ?? []) {
    const copy = retiredCopy(file, earlier);
    if (copy) return copy.index;
  }
  return undefined;
}

/** After a change to any file, a command may well print something new. */
function retiredRun(name: string, earlier: readonly Held[]): Held | undefined {
  const last = earlier.findLast(({ record }) => record.purpose.kind === "change" || record.name === name);
  return last?.retired && last.record.purpose.kind === "output" ? last : undefined;
}

/** An agent that has edited a file since its copy went has a reason of its own to look. */
function retiredCopy(file: File, earlier: readonly Held[]): Held | undefined {
  let editedAt = -1;
  for (let at = earlier.length - 1; at >= 0; at--) {
    const held = earlier[at]!;
    const { files, failed } = held.record.purpose;
    if (!files || failed) continue;
    const own = files.filter((other) => isSameFile(file, other));
    if (own.some(({ access }) => access === "edit")) editedAt = Math.max(editedAt, held.step);
    else if (own.some(({ range }) => range === undefined || range === file.range))
      return held.retired && held.retired.at >= editedAt ? held : undefined;
  }
  return undefined;
}
