/**
 * Folds the frames of a stack trace that lie in a runtime or a dependency, but for the one where a dependency threw. The
 * project's own frames all stay.
 */

import type { Draft, Label } from "../plan/draft.js";
import { FRAME } from "../records/borders.js";
import { OPEN } from "../records/marked-lines.js";
import { hasPlace } from "../signals.js";
import { Code, isSmallLetter } from "../text/code.js";
import { Opening } from "../text/openings.js";
import { Flag } from "../text/scan.js";
import type { Reducer } from "./reducer.js";

export const traces: Reducer = { id: "stack-frames", family: "stack", needs: Flag.field, apply };
const LIBRARY_FRAMES: Label = { text: "library frames", by: traces };

/** A frame of the JVM, which may open with any name. */
const JVM_CLUE = /\.(?:java|kt|scala|groovy)[:)]|\([NU]\w+ [MS]\w+\)/;
const JVM =
  /^(?:at )?(?:[a-z.]+(?:@[\d.]+)?\/|app\/\/)?(?:java|javax|jakarta|jdk|sun|com\.sun|kotlinx?|scala|groovy|junit|worker\.org|io\.netty|reactor|com\.fasterxml|com\.zaxxer|org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|gradle|apache|springframework|hibernate|eclipse|codehaus|scalatest))\.[\w$.<>/]+\([^()]*\)(?: ~?\[.*)?$/;

/** A frame whose source follows it, indented: Python's own traceback, and pytest's short one. */
const PYTHON =
  /^File "(?:<frozen |[^"]*\.p(?:yx|xi)"|[^"]*(?:(?:site|dist)-packages|[/\\]lib(?:64)?[/\\]python[\d.]+|\\Lib)[/\\])/;
const PYTEST = /^(?:<frozen [^>]+>|\S*(?:(?:site|dist)-packages|[/\\]lib[/\\]python[\d.]+)[/\\]\S+):\d+: in /;
/** The second line of a Go or Rust frame, which holds its file. */
const SECOND_LINE =
  /(?:\S*\/(?:src\/(?:runtime|testing|reflect|net|sync|internal|os|syscall)|pkg\/mod)\/\S+\.(?:go|s):\d+(?: \+0x[\da-f]+)?$|at \S*\/(?:rustc\/[\da-f]+|rustlib\/src|\.cargo\/registry)\/)/my;
const GO_CALL = /^(?:created by \S+(?: in goroutine \d+)?|\S+\(.*\))$/;

/** Every failed assertion is thrown from the same frame of its library, which tells nothing. */
const ASSERTS =
  /assert|expect|chai|jest|vitest|mocha|junit|opentest|hamcrest|rspec|minitest|unit\b|node:|<anonymous>|rust|core::|std::/i;
/** The frames that a crash keeps, and how far the end of a trace is looked for. */
const CRASH = { frames: 3, within: 200 };
/** How a frame opens that is not indented: with a path, a number or `at`. */
const UNINDENTED = /[/<.#]|[A-Za-z\d]:|at /y;

function apply(draft: Draft): void {
  const { state, lines } = draft;
  for (let line = draft.nextShown(0); line < lines.count; line = draft.nextShown(line + 1)) {
    if (state[line] !== OPEN) continue;
    const indented = draft.has(line, Flag.indented);
    const mayBeFrame = draft.has(line, Flag.field) || draft.last(line) === Code.closeParenthesis;
    if (!mayBeFrame || draft.has(line, Flag.gutter | Flag.log) || !(indented || draft.opens(line, UNINDENTED)))
      continue;
    if (indented ? draft.code(line) === Code.F && PYTHON.test(draft.text(line)) : PYTEST.test(draft.text(line))) {
      const end = draft.blockEnd(line);
      // Python ends on the frame that raised.
      if (end < lines.count && /^(?:File "|\S+:\d+: in |<frozen )/.test(draft.text(end)))
        draft.foldRecord(line, end, LIBRARY_FRAMES);
      line = end - 1;
    } else if (isLibraryFrame(draft, line)) {
      const threw =
        line > 0 &&
        draft.isShown(line - 1) &&
        !draft.opens(line - 1, FRAME) &&
        (draft.fails(line - 1) || !hasPlace(draft.text(line - 1)));
      if (!threw || ASSERTS.test(draft.text(line))) draft.fold(line, LIBRARY_FRAMES);
      else if (isTopOfCrash(draft, line)) line += CRASH.frames - 1;
    } else if (line > 0 && indented && draft.opens(line, SECOND_LINE)) {
      const above = draft.text(line - 1);
      const threw =
        line > 1 &&
        draft.text(line).includes("/pkg/mod/") &&
        !/pkg\/mod|^\S+\.go:\d/.test(draft.text(line - 2).replace(/\S*\/src\/runtime\/.*/, ""));
      if (!threw && (GO_CALL.test(above) || /^\d+: /.test(above))) draft.fold(line - 1, LIBRARY_FRAMES);
      if (!draft.isShown(line - 1)) draft.fold(line, LIBRARY_FRAMES, false);
    }
  }
}

function isLibraryFrame(draft: Draft, line: number): boolean {
  if (draft.is(line, Opening.libraryFrame)) return true;
  const text = isSmallLetter(draft.code(line)) ? draft.text(line) : "";
  return JVM_CLUE.test(text) && JVM.test(text);
}

/** A crash that has none of the project's frames under its message keeps the top ones that it has. */
function isTopOfCrash(draft: Draft, first: number): boolean {
  for (let line = first; line < draft.lines.count && line < first + CRASH.within; line++)
    if (!isLibraryFrame(draft, line)) return !draft.opens(line, FRAME);
  return true;
}
