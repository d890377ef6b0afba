/** Reads from a pattern the literal texts that every match must begin with or contain. */
import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { compilePattern, type Literals } from "../src/rules/pattern.js";

/** More openings than this are no filter. Digits and a bracket or two stay below it. */
const MOST_OPENINGS = 40;

function parse(source: string): AST.Alternative[] | undefined {
  const regex = compilePattern(source);
  if (regex.ignoreCase) return undefined;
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

/** A search looks for its text's first character and then compares, so the needle begins at a rare one if it has any. */
export function literalsOf(source: string): Literals {
  const openings = openingsOf(source);
  const [needle = "", ...others] = openings.length > 0 ? [] : needlesOf(source);
  return needle === "" || others.length > 0
    ? [openings]
    : [openings, needle.replace(/^[a-z ./]+(?=[^a-z ./])|^ +(?=\S)/, "")];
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
