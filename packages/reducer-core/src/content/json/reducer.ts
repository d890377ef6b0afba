/** Reduces one JSON document or a run of them, such as JSON lines, each pretty or on one line. */

import type { StretchReducer } from "../../reducers/reducer.js";
import { Code } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { Parts } from "../parts.js";
import { ROW_BUDGETS, Room } from "../room.js";
import { writeString } from "../write-string.js";
import { Survey } from "./survey.js";
import { NODE, Tape } from "./tape.js";
import { JsonWriter } from "./writer.js";

/** A shorter stretch has nothing to gain. */
const LEAST_SIZE = 300;
/** Values in failures and logs are seldom longer. */
const LEAST_AMID_TEXT = 2500;
/** A log of JSON lines may be interrupted, as by a crash: by this many lines at once, and this many in all. */
const INTERRUPTION = { once: 60, total: 240 };
/** Only after this many values is a run taken for a log that may go on. */
const LEAST_LOG = 8;
/** The density of a view is judged by a piece of a value after every so many characters, up to a total. */
const SAMPLE = { every: 150, piece: 40, total: 1500 };
/** A document that breaks off is reduced from this many characters for each token of the budget, and items of a list. */
const CUT_OFF = { budgets: 2, items: 3 };
const LEVEL_KEY = /^"(?:log\.|@)?(?:level|levelname|lvl|severity)"$/i;

export const jsonReducer: StretchReducer = {
  id: "json",
  opens,
  reduce(lines, from, context) {
    const tape = new Tape(lines);
    const values = readValues(lines, from, tape);
    const { roots, interruptions } = values;
    const declined = Math.max(from + 1, lines.lineAt(tape.stoppedAt));
    // As `head` or a lost connection leaves it. What is left of the last item is then shown as it is.
    const isCutOff =
      roots.length === 0 && context.mayFold && tape.stoppedAt - lines.start(from) > context.budget * CUT_OFF.budgets;
    if (isCutOff && tape.read(lines.start(from), CUT_OFF.items) === 0 && tape.open.length > 0) roots.push(0);
    if (roots.length === 0) return declined;
    const unclosed = isCutOff ? tape.open : [];
    const to = isCutOff ? lines.lineAt(tape.end(0) - 1) + 1 : values.to;
    const size = lines.start(to) - lines.start(from);
    if (size < LEAST_SIZE) return to;
    const room = new Room(lines, from, to, context, ROW_BUDGETS);
    // A little JSON amid other text is mostly a value in a failure or a log, which the agent compares as it was printed.
    const isAlone = from === 0 && lines.text.slice(lines.start(to), lines.start(to) + LEAST_SIZE).trim() === "";
    if (!room.isOver && !isAlone && size < LEAST_AMID_TEXT && roots.length < LEAST_LOG) return to;

    // The routine lines of a log are folded within the budget too.
    const isLog = context.mayFold && roots.length >= LEAST_LOG && isLogEntry(tape, roots[0]!);
    const write = (survey?: Survey): Parts =>
      new JsonWriter({ tape, room, survey, isLog, unclosed, interruptions }, new Parts(lines)).writeAll(roots);
    let out = !isLog && (!room.isOver || valuesFit(tape, room)) ? write() : undefined;
    if (!out || !room.holds(out)) out = write(new Survey(tape, roots));
    if (isCutOff) writeString(out, lines.text, tape.end(0), lines.end(to - 1), LEAST_AMID_TEXT);
    return out.size < size ? [out.toSpan(from, to)] : to;
  },
};

function opens(lines: Lines, line: number): boolean {
  const start = lines.start(line);
  const code = lines.codes[start]!;
  if (code !== Code.openBrace && code !== Code.openBracket) return false;
  // Many logs start with a bracket, but do not go on or end as JSON does.
  const next = lines.codes[start + 1]!;
  if (next === Code.quote || next === Code.newline || next === Code.openBrace) return true;
  return lines.codes[lines.end(line) - 1]! === code + 2 && lines.end(line) - start > LEAST_SIZE;
}

/** Whether a document is worth writing whole to see if it fits. A table has little more than the values. */
function valuesFit(tape: Tape, room: Room): boolean {
  let sample = "";
  let size = 0;
  for (let node = 0, next = 0; node < tape.length && size <= room.ceiling; node += NODE) {
    if (tape.isLeaf(node)) size += tape.size(node);
    for (; next < size && sample.length < SAMPLE.total; next += SAMPLE.every) {
      const start = Math.max(tape.start(node), tape.end(node) - (size - next) - SAMPLE.piece);
      sample += ` ${tape.text.slice(start, Math.min(start + SAMPLE.piece, tape.end(node))).replaceAll('"', "")}`;
    }
  }
  room.measure(sample);
  return size <= room.limit;
}

function isLogEntry(tape: Tape, node: number): boolean {
  return tape.children(node).some((member) => LEVEL_KEY.test(tape.key(member)));
}

/** Reads values that each start a line and end one. */
function readValues(lines: Lines, from: number, tape: Tape) {
  const roots: number[] = [];
  const interruptions = new Map<number, string>();
  let to = from;
  let interrupted = 0;
  for (let line = from; line < lines.count; line++) {
    const root = opens(lines, line) ? tape.read(lines.start(line)) : -1;
    let last = line;
    while (root >= 0 && lines.end(last) < tape.end(root)) last++;
    if (root >= 0 && lines.text.slice(tape.end(root), lines.end(last)).trim() === "") {
      if (line > to) interruptions.set(root, lines.slice(to, line));
      roots.push(root);
      line = last;
      to = last + 1;
      continue;
    }
    if (root >= 0) tape.length = root;
    const tooLong = line - to >= INTERRUPTION.once || ++interrupted > INTERRUPTION.total;
    // A broken value of many lines ends the run, or each of its lines would be read to the same fault.
    if (roots.length < LEAST_LOG || tooLong || tape.stoppedAt > lines.start(line + 1)) break;
  }
  return { roots, interruptions, to };
}
