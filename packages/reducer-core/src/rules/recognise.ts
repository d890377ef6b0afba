/**
 * Finds the rules that apply to an output: by its command, and by lines that only one tool prints. A line is looked up
 * by its first two characters, so the cost does not grow with the catalogue.
 */

import type { Rule } from "@pith/fixture-schema";
import { upTo } from "../group-by.js";
import type { Draft } from "../plan/draft.js";
import { OPEN } from "../records/marked-lines.js";
import { standsAt } from "../text/match-at.js";
import { builtinRule, catalogue } from "./catalogue.js";
import { type CompiledRule, compileRule } from "./compiled-rule.js";
import { type Invocation, matchesCommand } from "./match-command.js";
import { BUCKETS, bucketOf, type Clue } from "./packed.js";
import { fitsAny } from "./pattern.js";

/** Each rule that applies, and whether all of it does or only its `always` routines. */
export type Recognised = Map<CompiledRule, "all" | "always">;

/** Patterns with no fixed opening are tried on this many lines at each end of an output, where tools sign their work. */
const SAMPLED_AT_ENDS = 5;
/** And on lines spread over the rest, which finds any tool whose routine lines are worth folding. */
const SAMPLED_BETWEEN = { every: 23, atMost: 200 };
/** Of each such line. */
const SAMPLED_CHARACTERS = 2000;

const TRIPLES = 1 << 14;

/** For each hash of three characters, one more than the index in `needleLists` of the needles that end in them. */
const triples = new Uint8Array(TRIPLES);
const needleLists: Clue[][] = [];
let buckets: Array<readonly Clue[]> | undefined;

export function recognise(draft: Draft, invocation: Invocation, extra: readonly Rule[]): Recognised {
  const found: Recognised = new Map();
  for (const rule of extra) {
    const compiled = compileRule(rule);
    const detects = (line: number): boolean => fitsAny(compiled.detect, draft, line);
    const all = (rule.match && matchesCommand(rule.match, invocation)) || upTo(draft.lines.count).some(detects);
    found.set(compiled, all ? "all" : "always");
  }

  const accept = (rule: CompiledRule, how: "all" | "always"): void => {
    if (found.get(rule) !== "all" && !extra.some(({ id }) => id === rule.rule.id)) found.set(rule, how);
  };
  for (const [program = ""] of invocation.commands) {
    if (!Object.hasOwn(catalogue.byProgram, program)) continue;
    for (const rule of catalogue.byProgram[program]!.map(builtinRule)) {
      if (matchesCommand(rule.rule.match!, invocation)) accept(rule, "all");
    }
  }
  for (const [index, match] of catalogue.anyProgram) {
    if (matchesCommand(match, invocation)) accept(builtinRule(index), "all");
  }

  // For each rule, whether a line has shown that it applies whole, and that its `always` routines do.
  const proven = new Uint8Array(catalogue.rules.length * 2);
  const follow: Follow = ({ 1: index, 2: always }, line) => {
    const rule = builtinRule(index);
    if (found.get(rule) !== "all" && !fitsAny(always ? rule.always : rule.detect, draft, line)) return;
    proven[index * 2 + always] = 1;
    accept(rule, always ? "always" : "all");
  };
  followOpenings(draft, proven, follow);
  followNeedles(draft, proven, follow);
  return found;
}

type Follow = (clue: Clue, line: number) => void;

function followOpenings(draft: Draft, proven: Uint8Array, follow: Follow): void {
  buckets ??= Object.assign(new Array(BUCKETS).fill([]), catalogue.openings);
  const { state, body } = draft;
  const { codes, count } = draft.lines;
  const followAll = (clues: readonly Clue[], line: number): void => {
    for (let index = 0; index < clues.length; index++) {
      const clue = clues[index]!;
      if (proven[clue[1] * 2 + clue[2]] === 0 && standsAt(codes, body[line]!, clue[0])) follow(clue, line);
    }
  };
  for (let line = 0; line < count; line++) {
    if (state[line] !== OPEN || draft.isBlank(line)) continue;
    followAll(buckets[bucketOf(draft.code(line), draft.second(line))]!, line);
    followAll(buckets[bucketOf(draft.code(line), 0)]!, line);
  }
}

function followNeedles(draft: Draft, proven: Uint8Array, follow: Follow): void {
  if (needleLists.length === 0) indexNeedles();
  const { count, codes } = draft.lines;
  const stride = Math.max(SAMPLED_BETWEEN.every, Math.floor(count / SAMPLED_BETWEEN.atMost) | 1);
  const tail = count - SAMPLED_AT_ENDS;
  for (
    let line = 0;
    line < count;
    line = line < SAMPLED_AT_ENDS || line >= tail ? line + 1 : Math.min(line + stride, tail)
  ) {
    if (draft.state[line] !== OPEN) continue;
    const start = draft.body[line]!;
    const end = Math.min(draft.lines.end(line), start + SAMPLED_CHARACTERS);
    for (let at = start, triple = 0; at < end; at++) {
      triple = nextTriple(triple, codes[at]!);
      if (triples[triple] === 0) continue;
      for (const clue of needleLists[triples[triple]! - 1]!) {
        const from = at + 1 - clue[0].length;
        if (from >= start && proven[clue[1] * 2 + clue[2]] === 0 && standsAt(codes, from, clue[0])) follow(clue, line);
      }
    }
  }
}

/** A rolling hash of the last three characters. */
function nextTriple(triple: number, code: number): number {
  return ((triple << 5) ^ code) & (TRIPLES - 1);
}

function indexNeedles(): void {
  for (const clue of catalogue.needles) {
    let hash = 0;
    for (let at = 0; at < clue[0].length; at++) hash = nextTriple(hash, clue[0].charCodeAt(at));
    // A needle of two characters may follow any other, of which the hash has four bits.
    for (let before = 0; before < (clue[0].length < 3 ? 16 : 1); before++) {
      const triple = hash ^ (before << 10);
      triples[triple] ||= needleLists.push([]);
      needleLists[triples[triple]! - 1]!.push(clue);
    }
  }
}
