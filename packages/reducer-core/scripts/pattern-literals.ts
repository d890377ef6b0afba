/** Reads from a pattern the literal texts that every match must begin with or contain. */
import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { compilePattern, type Literals } from "../src/rules/pattern.js";

/** More openings than this are no filter. Digits and a bracket or two stay below it. */
const MOST_OPENINGS = 40;

/** For a longer text V8 builds tables, which takes longer than a short search. */
const LONGEST_NEEDLE = 6;

function parse(source: string): AST.Alternative[] | undefined {
  const regex = compilePattern(source);
  if (regex.ignoreCase || regex.multiline) return undefined;
  return new RegExpParser().parsePattern(regex.source, 0, regex.source.length, { unicode: regex.unicode }).alternatives;
}

/** A literal opening, and whether it spans all of what was read, so that what follows may extend it. */
interface Opening {
  text: string;
  whole: boolean;
}

const UNKNOWN: Opening[] = [{ text: "", whole: false }];

function ofSequence(elements: readonly AST.Element[]): Opening[] {
  let openings: Opening[] = [{ text: "", whole: true }];
  for (const element of elements) {
    const next = ofElement(element);
    const joined = openings.flatMap((a) =>
      a.whole ? next.map((b) => ({ text: a.text + b.text, whole: b.whole })) : [a],
    );
    const longEnough = joined.length > openings.length && openings.every(({ text }) => text.length >= 4);
    if (longEnough || joined.length > MOST_OPENINGS) return openings.map(({ text }) => ({ text, whole: false }));
    openings = joined;
  }
  return openings;
}

function ofElement(element: AST.Element | AST.CharacterClassElement): Opening[] {
  const range = (min: number, max: number): Opening[] =>
    max - min > 10
      ? UNKNOWN
      : Array.from({ length: max - min + 1 }, (_, at) => ({ text: String.fromCodePoint(min + at), whole: true }));
  switch (element.type) {
    case "Character":
      return range(element.value, element.value);
    case "CharacterClassRange":
      return range(element.min.value, element.max.value);
    case "CharacterSet":
      return element.kind === "digit" && !element.negate ? range(48, 57) : UNKNOWN;
    case "CharacterClass":
      return element.negate ? UNKNOWN : element.elements.flatMap(ofElement);
    case "Group":
    case "CapturingGroup":
      return element.alternatives.flatMap((alternative) => ofSequence(alternative.elements));
    case "Assertion":
      return [{ text: "", whole: true }];
    case "Quantifier": {
      const once = ofElement(element.element).map(({ text, whole }) => ({ text, whole: whole && element.max === 1 }));
      return element.min === 0 ? [...once, { text: "", whole: true }] : once;
    }
    default:
      return UNKNOWN;
  }
}

/** Every match begins with one of these. Empty when a match can begin with anything. */
export function openingsOf(source: string): string[] {
  const texts = new Set(parse(source)?.flatMap((each) => ofSequence(each.elements).map(({ text }) => text)) ?? [""]);
  if (texts.has("")) return [];
  return [...texts].filter((text) => ![...texts].some((other) => other !== text && text.startsWith(other)));
}

/** Every match contains one of these. An empty text stands for a pattern that has no literal part. */
export function needlesOf(source: string): string[] {
  return [...new Set(parse(source)?.flatMap((each) => longestIn(each.elements)) ?? [""])];
}

export function literalsOf(source: string): Literals {
  const openings = openingsOf(source);
  const alternatives = parse(source) ?? [];
  const lastCharacters = lastCharactersOf(alternatives);
  if (lastCharacters !== "") return [openings, "", lastCharacters];
  const needle = alternatives.length === 1 ? rareTextIn(alternatives[0]!.elements, openings.length > 0) : "";
  return needle === "" ? [openings] : [openings, needle];
}

/** A search stops at every first character of its text to compare the rest, so it had better be a rare one. */
function rareTextIn(elements: readonly AST.Element[], afterOpening: boolean): string {
  const runs = elements
    .map((element) => (element.type === "Character" ? String.fromCodePoint(element.value) : "\n"))
    .join("")
    .split("\n");
  const rare = runs.slice(Number(afterOpening)).map((run) => run.replace(/^[a-z\d ./:_-]+/, ""));
  return rare.reduce((best, text) => (text.length > best.length ? text : best), "").slice(0, LONGEST_NEEDLE);
}

/** What a line can end in, if every alternative reaches the line's end and ends in one of a few characters. */
function lastCharactersOf(alternatives: readonly AST.Alternative[]): string {
  const ends = alternatives.flatMap(({ elements }) => {
    const last = elements.at(-1);
    return last?.type === "Assertion" && last.kind === "end" ? endsOf(elements.slice(0, -1)) : [undefined];
  });
  return ends.every(Boolean) && new Set(ends).size <= MOST_OPENINGS ? [...new Set(ends)].join("") : "";
}

/** The last characters of the matches, with "" for an empty match and `undefined` for any character. */
function endsOf(elements: readonly AST.Element[]): Array<string | undefined> {
  const last = elements.at(-1);
  if (last === undefined) return [""];
  let own: Array<string | undefined>;
  if (last.type === "Quantifier") own = [...endsOf([last.element]), ...(last.min === 0 ? [""] : [])];
  else if (last.type === "Group" || last.type === "CapturingGroup")
    own = last.alternatives.flatMap((each) => endsOf(each.elements));
  else own = ofElement(last).map(({ text, whole }) => (whole ? text : undefined));
  return own.includes("") ? [...own.filter((end) => end !== ""), ...endsOf(elements.slice(0, -1))] : own;
}

function longestIn(elements: readonly AST.Element[]): string[] {
  const shortest = (texts: string[]): number => Math.min(...texts.map((text) => text.length));
  let best = [""];
  let run = "";
  for (const element of elements) {
    run = element.type === "Character" ? run + String.fromCodePoint(element.value) : "";
    const isGroup = element.type === "Group" || element.type === "CapturingGroup";
    const texts = isGroup ? element.alternatives.flatMap((each) => longestIn(each.elements)) : [run];
    if (shortest(texts) / texts.length ** 0.5 > shortest(best) / best.length ** 0.5) best = texts;
  }
  return best;
}
