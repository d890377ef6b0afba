/** Names what a diff's view leaves out. */
import type { Fold } from "../../plan/plan.js";
import type { Lines } from "../../text/lines.js";
import { matchAt } from "../../text/match-at.js";
import { counted } from "../parts.js";
import { runsOf } from "../room.js";
import { type FileDiff, HUNK } from "./parse-diff.js";

const GIT_HEADER = /diff --git .*\n((?:[^di].*\n|d[ei][^f].*\n){0,6}?)index .*\n--- (.*)\n\+\+\+ (.*)\n/y;
/** Fewer lines of context are not worth a mark. */
const LEAST_CONTEXT = 3;
/** A mark names this many places of an edit. */
const MOST_PLACES = 40;
const CONTEXT = "context";

const fold = (label: string, from: number, to: number): Fold => ({ kind: "fold", label, from, to });

export function foldsOf(
  lines: Lines,
  files: readonly FileDiff[],
  isListed: Uint8Array,
  inside: (file: FileDiff) => Fold[],
): Fold[] {
  const folds: Fold[] = [];
  for (const [first, end, isKept] of runsOf(isListed)) {
    if (isKept) for (const file of files.slice(first, end)) foldFile(lines, file, inside(file), folds);
    else folds.push(fold(counted(end - first, "more file"), files[first]!.above, files[end - 1]!.to));
  }
  return folds.filter(({ label, from, to }) => label !== CONTEXT || to - from >= LEAST_CONTEXT);
}

/** A plain change keeps its `+++` line, and another the lines that say what it is. A file with no line shown is one mark. */
function foldFile(lines: Lines, { from, body, to }: FileDiff, inside: readonly Fold[], folds: Fold[]): void {
  const [header, status, before, after] = matchAt(GIT_HEADER, lines.text, lines.start(from)) ?? [];
  const [whole] = inside;
  if (header && whole?.from === body && whole.to === to && /^(?:(?:new|deleted) file mode 100644\n)?$/.test(status!)) {
    const path = (status!.startsWith("deleted") ? before : after)!.replace(/^[ab]\/|\t$/g, "");
    folds.push(fold(`${path}: ${status && `${status.slice(0, status.indexOf(" mode"))}, `}${whole.label}`, from, to));
    return;
  }
  const joins = folds.at(-1)?.label === CONTEXT && folds.at(-1)!.to === from;
  if (status) folds.push(fold("diff header", body - 3, body));
  else if (header)
    folds.push(fold(joins ? "context, header" : "diff header", joins ? folds.pop()!.from : from, body - 1));
  for (const one of inside) folds.push(one);
}

/** A mark gives each edit with its lines in the new file. If it has any other change, it only counts them all. */
export function bodyFolds(
  lines: Lines,
  { body, isBinary }: FileDiff,
  shown: Uint8Array,
  edits: ReadonlyMap<number, string>,
  note: string | undefined,
): Fold[] {
  const folds: Fold[] = [];
  let number = 0;
  for (const [first, end, isShown] of runsOf(shown)) {
    const places = new Map<string, number[]>();
    let [added, removed, others] = [0, 0, 0];
    for (let line = body + first; line < body + end && !isBinary; line++) {
      const [sign, edit] = [lines.text[lines.start(line)], edits.get(line)];
      if (edit !== undefined && !places.has(edit)) places.set(edit, []);
      if (sign === "+" && edit !== undefined) places.get(edit)!.push(number);
      if (sign === "+") added++;
      if (sign === "-") removed++;
      if ((sign === "+" || sign === "-") && edit === undefined && lines.end(line) - lines.start(line) > 1) others++;
      if (sign === "@") number = Number(matchAt(HUNK, lines.text, lines.start(line))![2]);
      else if (sign !== "-" && sign !== "\\") number++;
    }
    if (isShown) continue;
    const said = [...places].map(([edit, at]) => {
      if (at.length === 0) return `lines before ${edit}`;
      const ends = at.filter((one, index) => at[index - 1] !== one - 1 || at[index + 1] !== one + 1);
      if (ends.length > MOST_PLACES) return `${edit} in ${at.length} lines`;
      return `${edit} at line ${ends.map((one, index) => `${index === 0 ? "" : at.includes(one - 1) ? "-" : ", "}${one}`).join("")}`;
    });
    const changes = others === 0 && said.length > 0 ? said : [added + removed > 0 && `+${added} -${removed} lines`];
    const label = [note, ...changes].filter(Boolean).join(", ");
    folds.push(fold(label || CONTEXT, body + first, body + end));
  }
  return folds;
}
