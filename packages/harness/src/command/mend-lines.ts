/** Where expected lines no longer fit, decides which new line succeeds which old one, and so gets its placeholders. */
import { fits, type Values } from "./placeholders.js";
import { type Realigned, realign } from "./realign.js";

export const ANY_LINES = "{{...}}\n";
/** How many new lines are tried as the successor of an old one: around its place, and where `{{...}}` hides that. */
const [NEARBY, ANYWHERE] = [20, 5000];

const bare = (line: string): string => line.replace(/\n$/, "");
const places = (from: number, end: number): number[] => Array.from({ length: end - from }, (_, at) => from + at);

/** The line at one of the places that is most like the old one. Of lines that are equally alike, the first. */
function successor(
  old: string,
  lines: readonly string[],
  among: number[],
  values: Values,
): (Realigned & { at: number }) | undefined {
  const at = among.find((place) => fits(old, lines[place]!, values));
  if (at !== undefined) return { at, template: bare(old), cost: 0 };
  const options = among.flatMap((place) => {
    const option = realign(bare(old), bare(lines[place]!), values);
    return option ? { ...option, at: place } : [];
  });
  return options.sort((a, b) => a.cost - b.cost)[0];
}

function withPlaceholders(lost: readonly string[], lines: readonly string[], values: Values): string[] {
  const mended = [...lines];
  let [first, expected] = [0, 0];
  for (const line of lost) {
    const from = Math.max(first, Math.min(expected, lines.length) - NEARBY / 2);
    const near = places(from, Math.min(from + NEARBY, lines.length));
    near.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
    const best = line.includes("{{") ? successor(line, lines, near, values) : undefined;
    if (best) {
      mended[best.at] = best.template + (lines[best.at]!.endsWith("\n") ? "\n" : "");
      first = best.at + 1;
    }
    expected = best ? first : expected + 1;
  }
  return mended;
}

/**
 * The lines to expect in place of the `lost` ones. Each `{{...}}` among those stays, with as many lines around it as it
 * had. If what stood between two of them has no successor, all the new lines are expected, or nothing would be checked.
 */
export function mendLines(lost: string[], lines: string[], values: Values, keepsWildcards: boolean): string[] {
  const mend = (old: string[], now: string[]): string[] => (keepsWildcards ? withPlaceholders(old, now, values) : now);
  const groups: string[][] = [[]];
  for (const line of lost) line === ANY_LINES ? groups.push([]) : groups.at(-1)!.push(line);
  if (groups.length === 1) return mend(lost, lines);

  const [head, tail] = [groups.shift()!, groups.pop()!];
  const end = Math.max(head.length, lines.length - tail.length);
  const mended = [mend(head, lines.slice(0, head.length))];
  let next = head.length;
  for (const group of groups.filter(({ length }) => length > 0)) {
    const start = successor(group[0]!, lines, places(next, Math.min(end, next + ANYWHERE)), values)?.at;
    if (start === undefined)
      return mend(
        lost.filter((line) => line !== ANY_LINES),
        lines,
      );
    next = Math.min(end, start + group.length);
    mended.push([ANY_LINES], mend(group, lines.slice(start, next)));
  }
  return [...mended, [ANY_LINES], mend(tail, lines.slice(end))].flat();
}
