import { Code, isDigit } from "../text/code.js";
import { ALPHANUMERIC, isIn, tableOf } from "../text/match-at.js";
import type { Scan } from "../text/scan.js";
import { PRIME } from "../text/template.js";

/** A word in fewer lines than this is a name. */
const COMMON = 10;
/** A line is known by its start. */
const LOOKED_AT = 300;
const BUCKETS = 2 ** 16;

const IN_WORDS = tableOf(ALPHANUMERIC);
const isInWord = (code: number): boolean => code >= Code.firstBeyondAscii || isIn(IN_WORDS, code);

/**
 * Names vary as numbers do: users, hosts, keys. Gives each of some lines a hash that is equal for lines that differ only
 * in rare words in the same places. A line with more names than `mostNames`, or than half its other words, gets none.
 */
export function namelessHashes(scan: Scan, rows: readonly number[], mostNames = Infinity): Array<number | undefined> {
  if (rows.length < COMMON) return [];
  const { codes } = scan;
  const counts = new Uint8Array(BUCKETS * (rows.length > 2000 ? 16 : 1));
  // Each line's words as their buckets, its punctuation as negative codes, and 0 at its end.
  const endOf = (line: number): number => Math.min(scan.lines.end(line), scan.body[line]! + LOOKED_AT);
  const tokens = new Int32Array(rows.reduce((sum, line) => sum + endOf(line) - scan.body[line]! + 1, 0));
  let length = 0;
  for (const line of rows) {
    const end = endOf(line);
    for (let at = scan.body[line]!; at < end; at++) {
      let code = codes[at]!;
      let word = 0;
      for (; isInWord(code); code = ++at < end ? codes[at]! : Code.space)
        if (!isDigit(code)) word = Math.imul(word ^ code, PRIME) | 1;
      if (word !== 0) {
        const bucket = ((word >>> 8) & (counts.length - 1)) | 1;
        tokens[length++] = bucket;
        if (counts[bucket]! < COMMON) counts[bucket]!++;
      }
      if (code > Code.space) tokens[length++] = -code;
    }
    length++;
  }
  let at = 0;
  return rows.map(() => {
    let hash = 0;
    let names = 0;
    let words = 0;
    for (let token = tokens[at++]!; token !== 0; token = tokens[at++]!) {
      const isName = token > 0 && counts[token]! < COMMON;
      if (isName) names++;
      else if (token > 0) words++;
      hash = Math.imul(hash ^ (isName ? 2 : token), PRIME);
    }
    return mostNames === Infinity || (names > 0 && names <= mostNames && names * 2 <= words) ? hash : undefined;
  });
}
