/**
 * A code frame quotes the source around a diagnostic, which the agent can read in the file. Of a failure's frame, the
 * line pointed at stays. Of any frame, the fix that a compiler suggests and the words beside its carets stay.
 */

import type { Draft, Label } from "../plan/draft.js";
import { OPEN } from "../records/marked-lines.js";
import { isDigit } from "../text/code.js";
import { Flag } from "../text/scan.js";
import type { Reducer } from "./reducer.js";

export const codeFrames: Reducer = { id: "code-frames", family: "diagnostics", needs: Flag.gutter, apply };
const CODE: Label = { text: "code", by: codeFrames };

const SOURCE = /^(?:[>❯×] *)?\d+(?: +\d+)? *[|│](?: |$)/;
/** A line of a suggested fix, in rustc's and ruff's notation. */
const EDIT = /^(?:\d+ [-+~]|-)(?: |$)/;
/** And in Biome's. */
const CHANGE = /^[\d ]*│ [-+](?: |$)/;
const GUTTER = /^(?:[|│╵·](?: |$)|\.{3}$|[:⋮]$)/;
const POINTER = /^[|│╵·][ |_│]*[-^~+─┬╰]/;
const WORDS = /[A-Za-z\d\u00c0-\u1fff\u3040-\ud7ff]/;
const NOT_A_FAILURE = /\b[Ww]arn(?:ing)?\b|\bnote\b|^help\b|^[iℹ!⚠] |^console\.|^[A-Z]+\d+ /;
/** A frame's message is at most this far above it, with the place and blank lines between. */
const MESSAGE_WITHIN = 3;

/** What a line of a frame is. Carets and the words beside them are in the gutter. */
enum Part {
  none,
  source,
  edit,
  gutter,
}

function apply(draft: Draft): void {
  const { lines, state } = draft;
  for (let line = draft.nextShown(0); line < lines.count; line = draft.nextShown(line + 1)) {
    if (state[line] !== OPEN || !draft.has(line, Flag.gutter)) continue;
    const texts: string[] = [];
    const parts: Part[] = [];
    for (let next = line; next < lines.count && state[next] === OPEN; next++) {
      const text = draft.text(next);
      const part = partOf(text);
      if (part === Part.none || (part === Part.edit && parts[0] !== Part.gutter)) break;
      texts.push(text);
      parts.push(part);
    }
    if (texts.length === 0) continue;
    foldFrame(draft, line, texts, parts);
    line += texts.length - 1;
  }
}

function partOf(text: string): Part {
  if (GUTTER.test(text)) return Part.gutter;
  return SOURCE.test(text) ? Part.source : EDIT.test(text) ? Part.edit : Part.none;
}

function foldFrame(draft: Draft, from: number, texts: readonly string[], parts: readonly Part[]): void {
  let message = "";
  for (let line = from - 1; line >= 0 && line >= from - MESSAGE_WITHIN; line--) {
    if (draft.isBlank(line)) continue;
    message = draft.text(line);
    if (!/^(?:--> |\[)/.test(message)) break;
  }
  const hasPointer = (at: number): boolean =>
    at + 1 < parts.length && parts[at + 1] === Part.gutter && POINTER.test(texts[at + 1]!);
  const isPointedAt = (at: number): boolean =>
    parts[at] === Part.source && (!isDigit(draft.code(from + at)) || hasPointer(at));
  const isFix = /^(?:help\b|[iℹ] \w+ fix\b)/.test(message);
  // Rows of a table have numbers and bars too, but nothing points at them.
  if (!isFix && !parts.some((_, at) => isPointedAt(at))) return;

  const isFailure = !NOT_A_FAILURE.test(message) || /\berror\b/.test(message);
  for (let at = 0; at < parts.length; at++) {
    const stays =
      parts[at] === Part.gutter
        ? WORDS.test(texts[at]!)
        : parts[at] === Part.edit ||
          (isFix && (hasPointer(at) || CHANGE.test(texts[at]!))) ||
          (isFailure && isPointedAt(at));
    if (!stays) draft.fold(from + at, CODE, false);
  }
}
