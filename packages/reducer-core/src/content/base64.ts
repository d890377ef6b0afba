/** Folds inline base64. A long run must cross one of the probed offsets, so most characters are never read. */

import type { StretchReducer } from "../reducers/reducer.js";
import { Code, isDigit, isLetter } from "../text/code.js";
import { endOfMatch } from "../text/match-at.js";
import { Parts } from "./parts.js";

/** A data URI says what it is, so it is folded as soon as that clearly pays. */
const LEAST_BASE64 = 160;
/** A shorter run with no such label may be a key, a signature or a cursor that the agent has to copy. */
const LEAST_UNLABELLED = 1200;
const RUN = /[A-Za-z0-9+/]*={0,2}/y;

function isBase64(code: number): boolean {
  return isLetter(code) || isDigit(code) || code === Code.slash || code === Code.plus;
}

/** Writes `text[start, end)` with its base64 cut. If there is none, writes nothing and returns false. */
export function writeWithoutBase64(out: Parts, text: string, start: number, end: number): boolean {
  let done = start;
  for (let probe = start + LEAST_BASE64 - 1; probe < end; probe += LEAST_BASE64) {
    if (!isBase64(text.charCodeAt(probe))) continue;
    let first = probe;
    while (first > done && isBase64(text.charCodeAt(first - 1))) first--;
    probe = Math.min(end, endOfMatch(RUN, text, probe));
    if (!isEncodedData(text, first, probe)) continue;
    out.write(text.slice(done, first));
    out.cut(`${probe - first} characters of base64`, first, probe);
    done = probe;
  }
  if (done > start) out.write(text.slice(done, end));
  return done > start;
}

function isEncodedData(text: string, start: number, end: number): boolean {
  if (end - start < LEAST_BASE64) return false;
  if (start >= 7 && text.startsWith("base64,", start - 7)) return true;
  // Dots join the parts of a signed token.
  if (end - start < LEAST_UNLABELLED || text[start - 1] === "." || text[end] === ".") return false;
  const sample = text.slice(start, start + LEAST_UNLABELLED);
  return /[a-z]/.test(sample) && /[A-Z]/.test(sample) && /\d/.test(sample);
}

export const base64Reducer: StretchReducer = {
  id: "base64",
  opens: (lines, line) => lines.end(line) - lines.start(line) > LEAST_BASE64,
  reduce(lines, from, { mayFold }) {
    if (!mayFold) return lines.count;
    const out = new Parts(lines);
    const found = writeWithoutBase64(out, lines.text, lines.start(from), lines.end(from));
    return found ? [out.toSpan(from, from + 1)] : from + 1;
  },
};
