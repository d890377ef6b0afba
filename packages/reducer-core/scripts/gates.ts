/** Works out from patterns the characters without which they cannot match, so that no gate is kept by hand. */
import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { Stem, stemmedPatterns } from "../src/signals.js";
import { Gram, LETTERS } from "../src/text/grams.js";
import { Gated, OPENINGS } from "../src/text/openings.js";

/** One way through a pattern: for each place the codes that may stand there, with 128 for all beyond ASCII. */
type Way = Array<readonly number[] | "gap" | "edge">;

const ALL = [...Array(Gated.row).keys()];
const STEM_LENGTH = 4;
/** From the commonest in tools' output, where a stop stands for the other marks. */
const BY_FREQUENCY = " .e0taisronlcdpum45=hgfbvwkyxjzq";
/** What routine lines are full of makes a poor stem. */
const COMMON_WORDS =
  ' config default "level": level=debug status=2 tests test/ build time=time/ namespace code  error: ';

function codesOf(element: AST.Node): number[] {
  const matches = new RegExp(element.raw);
  const isForeign = element.type !== "Character" && /[^\0-\x7f]|^\[\^|^\.$|\\[sSWD]/.test(element.raw);
  if (element.type === "Character") return [Math.min(element.value, ALL.length - 1)];
  return ALL.filter((code) => (code < 128 ? matches.test(String.fromCharCode(code)) : isForeign));
}

/** A way ends once it has `most` places. After a gap, whose length is unknown, an opening has nothing more to tell. */
function waysOf(elements: readonly AST.Element[], most: number): Way[] {
  let ways: Way[] = [[]];
  for (const element of elements) {
    const isDone = (way: Way): boolean => way.length >= most || (most < Infinity && way.includes("gap"));
    const next = waysThrough(element, most);
    ways = ways.flatMap((way) => (isDone(way) ? [way] : next.map((more) => [...way, ...more])));
  }
  return ways;
}

function waysThrough(element: AST.Element, most: number): Way[] {
  if (element.type === "Quantifier") {
    const { min, max } = element;
    const copies = (count: number): Way[] => waysOf(Array(count).fill(element.element), most);
    const longer = max > min + 1 ? copies(min + 1).map((way): Way => [...way, "gap"]) : [];
    const ends = most === Infinity ? copies(1) : [[]];
    return [
      ...copies(min),
      ...(max > min ? copies(min + 1) : []),
      ...longer.flatMap((a) => ends.map((b) => [...a, ...b])),
    ];
  }
  if (element.type === "Group" || element.type === "CapturingGroup")
    return element.alternatives.flatMap(({ elements }) => waysOf(elements, most));
  if (element.type !== "Assertion") return [[codesOf(element)]];
  if (most < Infinity) return [[]];
  if (element.kind === "lookahead" && !element.negate)
    return element.alternatives.flatMap(({ elements }) => waysOf(elements, most).map((way): Way => [...way, "gap"]));
  // Each of these has no letter or digit on its outer side.
  return [/^(?:[$^]|\\b|\(\?<!\[\\w.*)$/.test(element.raw) ? ["edge"] : []];
}

function waysOfPattern({ source }: RegExp, most: number): Way[] {
  return new RegExpParser().parsePattern(source).alternatives.flatMap(({ elements }) => waysOf(elements, most));
}

/** For each place and character, a bit for each opening that may have it there. */
export function openingGates(): number[] {
  const gates: number[] = Array(Gated.characters * Gated.row).fill(0);
  for (const [opening, pattern] of Object.entries(OPENINGS)) {
    for (const way of waysOfPattern(pattern, Gated.characters)) {
      for (let place = 0; place < Gated.characters; place++) {
        const known = place < way.length && !way.slice(0, place + 1).includes("gap");
        for (const code of known ? (way[place] as number[]) : ALL) gates[place * Gated.row + code]! |= 1 << +opening;
      }
    }
  }
  return gates;
}

/** The rarest stem of each way through each pattern, as its letters times 256 plus its kinds. */
export function stems(): number[] {
  const letterOf = (code: number): number => LETTERS[code] ?? 0;
  const order = [...BY_FREQUENCY].map((character) => letterOf(character.charCodeAt(0)));
  const chance = (places: number[][]): number =>
    places.reduce((all, letters) => all * letters.reduce((sum, one) => sum + 1 / (2 + order.indexOf(one)), 0), 1);
  const common = [...COMMON_WORDS].map((character) => letterOf(character.charCodeAt(0)));
  const weight = (places: number[][]): number =>
    common.some((_, at) => places.every((letters, place) => letters.includes(common[at + place]!))) ? 1000 : 1;
  const marks = [..." .="].map((mark) => letterOf(mark.charCodeAt(0)));
  const kinds = new Map<number, number>();
  for (const { stem, pattern } of stemmedPatterns()) {
    for (const way of waysOfPattern(pattern, Infinity)) {
      if (stem === Stem.foreign && way.some((place) => place[0] === ALL.length - 1)) continue;
      // An edge beside a character that is no letter is that character.
      const letters = way.map((place) =>
        place === "gap" ? [] : place === "edge" ? marks : [...new Set(place.map(letterOf))],
      );
      const places = letters.filter(
        (_, at) =>
          way[at] !== "edge" || ![at - 1, at + 1].some((near) => letters[near]?.some((one) => marks.includes(one))),
      );
      const windows = [order, order, ...places].map((_, at, all) => all.slice(at, at + STEM_LENGTH));
      const [rarest] = windows
        .filter((window) => window.length === STEM_LENGTH && window.every(({ length }) => length > 0))
        .sort((a, b) => chance(a) * weight(a) - chance(b) * weight(b));
      const grams = rarest!.reduce(
        (some, next) => some.flatMap((gram) => next.map((one) => (gram << Gram.bits) ^ one)),
        [0],
      );
      for (const gram of grams) kinds.set(gram, (kinds.get(gram) ?? 0) | stem);
    }
  }
  return [...kinds].map(([gram, stem]) => gram * 256 + stem);
}
