/** The files of a diff or a search, with their counts. */

/** The first are the ones to know of, and the rest are counted. */
export const MOST = { files: 12 };
/** A search's line: a path, and then its number or text. A line of context has dashes. */
const HIT = /^((?:[\w@.~+()[\] -]*\/)*[\w@+()[\]-]*\.?[\w.-]*[A-Za-z]\w*):\d+:/;
const CONTEXT = /^--$|^\S{1,300}-\d+-/;

/** Nothing unless the lines hold a diff in git's format. The counts are of the lines that it shows. */
export function changedFiles(lines: readonly string[]): string[] | undefined {
  const files = new Map<string, { added: number; removed: number }>();
  let counts: { added: number; removed: number } | undefined;
  let [oldLeft, newLeft] = [0, 0];
  for (const line of lines) {
    const path = line.startsWith("diff --git ") && / "?b\/(.+?)"?$/.exec(line)?.[1];
    const hunk = line.startsWith("@@ ") && /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/.exec(line);
    if (path) {
      counts = files.get(path) ?? files.set(path, { added: 0, removed: 0 }).get(path);
      [oldLeft, newLeft] = [0, 0];
    } else if (hunk) [oldLeft, newLeft] = [Number(hunk[1] ?? 1), Number(hunk[2] ?? 1)];
    else if (counts && (oldLeft > 0 || newLeft > 0) && /^(?:[-+ ]|$)/.test(line)) {
      if (line[0] !== "+") oldLeft--;
      if (line[0] !== "-") newLeft--;
      if (line[0] === "+") counts.added++;
      if (line[0] === "-") counts.removed++;
    }
  }
  if (files.size === 0) return undefined;
  return [
    listOf(
      "changed lines shown",
      [...files].map(([path, { added, removed }]) => [path, `+${added} -${removed}`]),
    ),
  ];
}

/** Nothing unless most lines begin with a place, as a search's do, and a compiler's. */
export function foundFiles(lines: readonly string[], isRun: boolean): string[] | undefined {
  const files = new Map<string, number>();
  let others = 0;
  for (const line of lines) {
    const path = HIT.exec(line.slice(0, 300))?.[1];
    if (path && /[./]/.test(path)) files.set(path, (files.get(path) ?? 0) + 1);
    else if (line.trim() !== "" && !CONTEXT.test(line)) others++;
  }
  if (files.size === 0 || others > lines.length / 2) return undefined;
  const sorted = [...files].sort(([, a], [, b]) => b - a);
  return [
    listOf(
      isRun ? "places named" : "matches shown",
      sorted.map(([path, count]) => [path, `${count}`]),
    ),
  ];
}

/** The folder that all share is said once. */
function listOf(label: string, files: readonly (readonly [path: string, count: string])[]): string {
  const shown = files.slice(0, MOST.files);
  let folder = files.length > 1 ? files[0]![0].replace(/[^/]*$/, "") : "";
  while (!files.every(([path]) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  const more = files.length > shown.length ? `, and ${files.length - shown.length} more files` : "";
  const list = shown.map(([path, count]) => `${path.slice(folder.length)} ${count}`).join(", ");
  return `${label}${folder && `, in ${folder}`}: ${list}${more}`;
}
