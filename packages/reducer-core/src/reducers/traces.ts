/**
 * Folds the frames of a stack trace that lie in a runtime or a dependency, but for the one where a dependency threw. The
 * project's own frames all stay, though those in the middle of a deep Python traceback become one line of places.
 */

import type { Draft, Label } from "../plan/draft.js";
import { FRAME } from "../records/borders.js";
import { listWithin } from "../records/list.js";
import { OPEN } from "../records/marked-lines.js";
import { hasPlace } from "../signals.js";
import { Code, isDigit, isHexDigit, isLetter, isSmallLetter } from "../text/code.js";
import { isIn, standsAt, tableOf } from "../text/match-at.js";
import { Flag } from "../text/scan.js";
import type { Reducer } from "./reducer.js";

export const traces: Reducer = { id: "stack-frames", family: "stack", needs: Flag.field, apply };
const LIBRARY_FRAMES: Label = { text: "library frames", by: traces };
const FRAMES: Label = { text: "frames", by: traces };

/** Frames of one line. Each pattern is tried only on lines that have its clue, since compiling them is what takes time. */
const JAVASCRIPT_OR_DOTNET =
  /node_modules[/\\]|[( ](?:node:|internal\/)|\((?:<anonymous>|native|index \d+)\)|\(ext:|^at (?:System|Microsoft|Xunit|NUnit)\./;
const JVM_CLUE = /\.(?:java|kt|scala|groovy)[:)]|\([NU]\w+ [MS]\w+\)/;
const JVM =
  /^(?:at )?(?:[a-z.]+(?:@[\d.]+)?\/|app\/\/)?(?:java|javax|jakarta|jdk|sun|com\.sun|kotlinx?|scala|groovy|junit|worker\.org|io\.netty|reactor|com\.fasterxml|com\.zaxxer|org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|gradle|apache|springframework|hibernate|eclipse|codehaus|scalatest))\.[\w$.<>/]+\([^()]*\)(?: ~?\[.*)?$/;
const RUBY = /^(?:from|#) (?:\S*\/(?:gems|lib\/ruby)\/|<internal:)\S+:in /;
const PHP_OR_C =
  /^#\d+ (?:\S*\/vendor\/|0x[\da-f]+ in (?:__libc_|_start |.* \/usr\/include\/))|^(?:at|by) 0x[\dA-F]+: (?:\(below main\)|__libc_)/;
const RUST = /^\d+: +(?:0x[\da-f]+ - )?<?(?:std|core|alloc|test|tokio|__rustc|rust_begin_unwind)\b/;

/** A frame whose source follows it, indented: Python's own traceback, and pytest's short one. */
const PYTHON =
  /^File "(?:<frozen |[^"]*\.p(?:yx|xi)"|[^"]*(?:(?:site|dist)-packages|[/\\]lib(?:64)?[/\\]python[\d.]+|\\Lib)[/\\])/;
const PYTEST = /^(?:<frozen [^>]+>|\S*(?:(?:site|dist)-packages|[/\\]lib[/\\]python[\d.]+)[/\\]\S+):\d+: in /;
/** The second line of a Go or Rust frame, which holds its file. */
const SECOND_LINE =
  /^(?:\S*\/(?:src\/(?:runtime|testing|reflect|net|sync|internal|os|syscall)|pkg\/mod)\/\S+\.(?:go|s):\d+(?: \+0x[\da-f]+)?$|at \S*\/(?:rustc\/[\da-f]+|rustlib\/src|\.cargo\/registry)\/)/;
const GO_CALL = /^(?:created by \S+(?: in goroutine \d+)?|\S+\(.*\))$/;

/** Every failed assertion is thrown from the same frame of its library, which tells nothing. */
const ASSERTS =
  /assert|expect|chai|jest|vitest|mocha|junit|opentest|hamcrest|rspec|minitest|unit\b|node:|<anonymous>|rust|core::|std::/i;
const PYTHON_FRAME = /^File "(?:[^"]*[/\\])?([^"/\\]+)", line (\d+), in (\S+)$/;
/** The frames that stay whole at each end of a traceback, and the fewest between them that are worth a line and a mark. */
const WHOLE = { outer: 1, inner: 2, between: 3 };
const UNINDENTED_OPENERS = tableOf("/<.#");

function apply(draft: Draft): void {
  const { state, lines } = draft;
  const tracebacks: number[] = [];
  for (let line = draft.nextShown(0); line < lines.count; line = draft.nextShown(line + 1)) {
    if (state[line] !== OPEN) continue;
    const indented = draft.has(line, Flag.indented);
    if (draft.has(line, Flag.failure) && standsAt(draft.codes, draft.body[line]!, "Traceback (most"))
      tracebacks.push(line);
    const mayBeFrame = draft.has(line, Flag.field) || draft.last(line) === Code.closeParenthesis;
    if (!mayBeFrame || draft.has(line, Flag.gutter | Flag.log) || !(indented || opensAsFrame(draft, line))) continue;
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
    } else if (line > 0 && indented && isSecondLine(draft, line)) {
      const above = draft.text(line - 1);
      const threw =
        line > 1 &&
        draft.text(line).includes("/pkg/mod/") &&
        !/pkg\/mod|^\S+\.go:\d/.test(draft.text(line - 2).replace(/\S*\/src\/runtime\/.*/, ""));
      if (!threw && (GO_CALL.test(above) || /^\d+: /.test(above))) draft.fold(line - 1, LIBRARY_FRAMES);
      if (!draft.isShown(line - 1)) draft.fold(line, LIBRARY_FRAMES, false);
    }
  }
  for (const line of tracebacks) shortenTraceback(draft, line);
}

function opensAsFrame(draft: Draft, line: number): boolean {
  const first = draft.code(line);
  const isNumberOrDrive = draft.second(line) === Code.colon && (isLetter(first) || isDigit(first));
  return (
    isNumberOrDrive ||
    isIn(UNINDENTED_OPENERS, first) ||
    (first === Code.a && standsAt(draft.codes, draft.body[line]!, "at "))
  );
}

function isLibraryFrame(draft: Draft, line: number): boolean {
  const { codes, body } = draft;
  const first = draft.code(line);
  if (isDigit(first)) return draft.afterDigits(line) === Code.colon && RUST.test(draft.text(line));
  if (!isSmallLetter(first) && first !== Code.hash && first < Code.firstSymbol) return false;
  const isAt = standsAt(codes, body[line]!, "at ") || standsAt(codes, body[line]!, "❯ ");
  const mayBeJvm =
    isAt ||
    (isSmallLetter(first) && (draft.last(line) === Code.closeParenthesis || draft.last(line) === Code.closeBracket));
  if (
    !mayBeJvm &&
    first !== Code.hash &&
    !standsAt(codes, body[line]!, "from ") &&
    !standsAt(codes, body[line]!, "by 0x")
  )
    return false;
  const text = draft.text(line);
  return (
    (isAt && JAVASCRIPT_OR_DOTNET.test(text)) ||
    (mayBeJvm && JVM_CLUE.test(text) && JVM.test(text)) ||
    (!isAt && text.includes(":in ") && RUBY.test(text)) ||
    ((first === Code.hash ? isDigit(draft.second(line)) : standsAt(codes, body[line]! + 3, "0x")) &&
      PHP_OR_C.test(text))
  );
}

function isSecondLine(draft: Draft, line: number): boolean {
  const mayBeGo = isHexDigit(draft.last(line));
  if (!mayBeGo && draft.code(line) !== Code.a) return false;
  const text = draft.text(line);
  return /\.(?:go|s|rs):/.test(text) && SECOND_LINE.test(text);
}

function shortenTraceback(draft: Draft, head: number): void {
  const frames: Array<{ from: number; to: number; place: string[] }> = [];
  for (let from = head + 1; from < draft.lines.count; from = draft.blockEnd(from)) {
    const place = PYTHON_FRAME.exec(draft.text(from));
    if (!place) break;
    if (draft.state[from] === OPEN && !PYTHON.test(place[0])) frames.push({ from, to: draft.blockEnd(from), place });
  }
  const between = frames.slice(WHOLE.outer, -WHOLE.inner);
  if (between.length < WHOLE.between) return;
  const places = between.map(
    ({ place: [, file, line, name] }, at) => `${file === between[at - 1]?.place[1] ? "" : file}:${line} ${name}`,
  );
  const { from, to } = frames[WHOLE.outer - 1]!;
  // Recursion goes through the same few frames many times.
  draft.append(draft.isShown(to - 1) ? to - 1 : from, `\n  via ${listWithin(draft, [...new Set(places)], ", ")}`);
  for (const frame of between) draft.foldRecord(frame.from, frame.to, FRAMES);
}
