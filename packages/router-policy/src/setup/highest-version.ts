import { compareVersions } from "compare-versions";

const VERSION = /\d+(?:\.\d+\.\d+(?:-[a-z\d-]+(?:\.[a-z\d-]+)*)?|\.\d+)?/i;

/** Folders may be named `v2` or `1.0` too. One whose name holds no number comes last. */
export function highestOf(names: readonly string[]): string | undefined {
  const versionOf = (name: string): string => VERSION.exec(name)?.[0] ?? "0.0.0-0";
  return names.toSorted((a, b) => compareVersions(versionOf(a), versionOf(b))).at(-1);
}
