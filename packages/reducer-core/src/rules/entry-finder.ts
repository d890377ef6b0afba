import { nextIndex, opensWithAny } from "../text/match-at.js";
import type { Scan } from "../text/scan.js";
import type { CompiledRule, Entry } from "./compiled-rule.js";

export interface RuleInUse {
  rule: CompiledRule;
  /** False if only its `always` routines apply. */
  isWhole: boolean;
  /** By `Entry.slot`: where in the text each needle next stands. One search passes over all the lines before that. */
  needlesAt: number[];
}

/** Finds the first pattern that a line fits. Lines are asked about in order. */
export class EntryFinder {
  constructor(
    private readonly scan: Scan,
    private readonly rules: readonly RuleInUse[],
    private readonly succeeded: boolean,
  ) {}

  /** What is to be kept wins over any routine. */
  find(line: number, keepOnly: boolean): Entry | undefined {
    const { scan, rules } = this;
    if (scan.isBlank(line)) return undefined;
    const whole = scan.lines.text;
    const body = scan.body[line]!;
    let text: string | undefined;
    let found: Entry | undefined;
    // Until a new process has optimised it, `for…of` makes garbage enough to bring on a collection.
    for (let index = 0; index < rules.length; index++) {
      const { rule, isWhole, needlesAt } = rules[index]!;
      const entries = rule.entriesAt(scan.code(line));
      for (let at = 0; at < entries.length; at++) {
        const entry = entries[at]!;
        const { routine, pattern, openings, slot } = entry;
        if (routine) {
          if (keepOnly || found) break;
          if (!(isWhole || routine.always) || (routine.onlyOnSuccess && !this.succeeded)) continue;
        }
        if (openings.length > 0) {
          if (!opensWithAny(scan.codes, body, openings)) continue;
        } else if (pattern.needle !== "") {
          while (needlesAt.length <= slot) needlesAt.push(-1);
          if (needlesAt[slot]! < body) needlesAt[slot] = nextIndex(whole, pattern.needle, body);
          if (needlesAt[slot]! >= scan.lines.end(line)) continue;
        }
        text ??= scan.text(line);
        if (!pattern.matches(text)) continue;
        if (!routine) return entry;
        found = entry;
      }
    }
    return found;
  }
}
