/**
 * Matches text against parts that are text or wildcards. It keeps every place that the parts so far can end at, as
 * ordered ranges, so it never backtracks and has no limit on the size of a part, as a regular expression would.
 */

type Range = [first: number, last: number];
type Advance = (text: string, from: readonly Range[]) => Range[];

/** Adds a range that begins no earlier than the last, and joins the two where they touch. */
function add(ranges: Range[], first: number, last: number): void {
  const before = ranges.at(-1);
  if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
  else ranges.push([first, last]);
}

function afterText(part: string): Advance {
  return (text, from) => {
    const ends: Range[] = [];
    for (const [first, last] of from) {
      const window = text.slice(first, last + part.length);
      for (let at = window.indexOf(part); at >= 0; at = window.indexOf(part, at + 1)) {
        add(ends, first + at + part.length, first + at + part.length);
      }
    }
    return ends;
  };
}

/** A number may end after any of its digits. `number` captures its whole part, and any fraction and exponent. */
function afterNumber(number: RegExp): Advance {
  return (text, from) => {
    const ends: Range[] = [];
    let at = 0;
    for (const [first, last] of from) {
      for (at = Math.max(at, first); at <= last; ) {
        number.lastIndex = at;
        const [, ...digits] = number.exec(text)?.indices ?? [];
        for (const run of digits) if (run) add(ends, run[0] + 1, run[1]);
        // A later start among the same digits would reach nothing new.
        at = Math.max(at + 1, digits[0]?.[1] ?? 0);
      }
    }
    return ends;
  };
}

const withinLine: Advance = (text, from) => {
  const ends: Range[] = [];
  for (const [first, last] of from) {
    if (last <= (ends.at(-1)?.[1] ?? -1)) continue;
    const end = text.indexOf("\n", last);
    add(ends, first, end < 0 ? text.length : end);
  }
  return ends;
};

const anything: Advance = (text, [earliest]) => (earliest ? [[earliest[0], text.length]] : []);

/** What `...` stands for on a line of its own: whole lines, or none. */
const wholeLines: Advance = (text, from) => [...from.slice(0, 1), ...afterText("\n")(text, anything(text, from))];

export const WILDCARDS: ReadonlyMap<string, Advance> = new Map([
  ["*", withinLine],
  ["...", anything],
  ["int", afterNumber(/[-+]?(\d+)/dy)],
  ["number", afterNumber(/[-+]?(?=\.?\d)(\d+)?(?:\.(\d+))?(?:e[-+]?(\d+))?/diy)],
]);

/** `parts` has text at even places, and a wildcard's name at odd ones. */
export function matchParts(parts: readonly string[], text: string, extent: "whole" | "part"): boolean {
  let ends: Range[] = [[0, extent === "whole" ? 0 : text.length]];
  let onOwnLine = false;
  for (const [at, part] of parts.entries()) {
    if (at % 2) {
      const startsLine: boolean = parts[at - 1]!.endsWith("\n") || (at === 1 && parts[0] === "");
      onOwnLine = part === "..." && startsLine && parts[at + 1]!.startsWith("\n");
      ends = (onOwnLine ? wholeLines : WILDCARDS.get(part)!)(text, ends);
    } else if (part.length > Number(onOwnLine)) ends = afterText(part.slice(Number(onOwnLine)))(text, ends);
  }
  return extent === "whole" ? ends.at(-1)?.[1] === text.length : ends.length > 0;
}
