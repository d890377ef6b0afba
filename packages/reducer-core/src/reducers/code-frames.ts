/**
 * A code frame quotes the source around a diagnostic, which the agent can read in the file. Of a failure's frame, the
 * line pointed at stays. Of any frame, the fix that a compiler suggests and the words beside its carets stay.
 */
import type { Draft, Label } from "../plan/draft.js";
import { OPEN } from "../records/marked-lines.js";
import { Flag } from "../text/scan.js";
import type { Reducer } from "./reducer.js";

export const codeFrames: Reducer = { id: "code-frames", family: "diagnostics", needs: Flag.gutter, apply };
const CODE: Label = { text: "code", by: codeFrames };

const SOURCE = /^(?:[>❯×] *)?\d+(?: +\d+)? *[|│](?: |$)/;
/** A line of a suggested fix, in rustc's and ruff's notation. */
const EDIT = /^(?:\d+ [-+~]|-)(?: |$)/;
const GUTTER = /^(?:[|│╵·](?: |$)|\.{3}$|[:⋮]$)/;
const POINTER = /^[|│╵·][ |_│]*[-^~+─┬╰]/;
const WORDS = /[A-Za-z\d\u00c0-\u1fff\u3040-\ud7ff]/;
const NOT_A_FAILURE = /\b[Ww]arn(?:ing)?\b|\bnote\b|^help\b|^[iℹ!⚠] |^console\.|^[A-Z]+\d+ /;
/** A frame's message is at most this far above it, with the place and blank lines between. */
const MESSAGE_WITHIN = 3;

function apply(draft: Draft): void {
  const { lines, state } = draft;
  for (let line = 0; line < lines.count; line++) {
    if (state[line] !== OPEN || !draft.has(line, Flag.gutter)) continue;
    const first = draft.text(line);
    if (!SOURCE.test(first) && !GUTTER.test(first)) continue;

    const texts = [first];
    for (let next = line + 1; next < lines.count && state[next] === OPEN; next++) {
      const text = draft.text(next);
      if (!SOURCE.test(text) && !GUTTER.test(text) && !(EDIT.test(text) && GUTTER.test(first))) break;
      texts.push(text);
    }
    foldFrame(draft, line, texts);
    line += texts.length - 1;
  }
}

function foldFrame(draft: Draft, from: number, texts: readonly string[]): void {
  const above: string[] = [];
  for (let line = from - 1; line >= 0 && line >= from - MESSAGE_WITHIN; line--) {
    if (draft.isBlank(line)) continue;
    above.push(draft.text(line));
    if (!/^(?:--> |\[)/.test(above.at(-1)!)) break;
  }
  const message = above.at(-1) ?? "";
  const isPointedAt = (at: number): boolean =>
    SOURCE.test(texts[at]!) && (/^[>❯×]/.test(texts[at]!) || POINTER.test(texts[at + 1] ?? ""));
  const isFix = /^(?:help\b|[iℹ] \w+ fix\b)/.test(message);
  // Rows of a table have numbers and bars too, but nothing points at them.
  if (!isFix && !texts.some((_, at) => isPointedAt(at))) return;

  const isFailure = !NOT_A_FAILURE.test(message) || /\berror\b/.test(message);
  for (const [at, text] of texts.entries()) {
    const isRemark = GUTTER.test(text) && WORDS.test(text);
    const isEdit = EDIT.test(text) || (isFix && SOURCE.test(text) && POINTER.test(texts[at + 1] ?? ""));
    if (!isRemark && !isEdit && !(isFailure && isPointedAt(at))) draft.fold(from + at, CODE, false);
  }
}
