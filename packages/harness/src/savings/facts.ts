import { stripVTControlCharacters } from "node:util";

/** Something that an agent needs from an output: a string, or a list of strings of which one is enough. */
export type Fact = string | readonly string[];

const normalise = (text: string): string => stripVTControlCharacters(text).replace(/\s+/g, " ");

/** Tests facts against a text. Colour codes and the width of whitespace do not count. */
export function factsOf(text: string): (fact: Fact) => boolean {
  const haystack = normalise(text);
  return (fact) => [fact].flat().some((wording) => haystack.includes(normalise(wording).trim()));
}

/** The facts that a view does not keep. */
export function lostFacts(view: string, facts: readonly Fact[]): Fact[] {
  const keeps = factsOf(view);
  return facts.filter((fact) => !keeps(fact));
}

/** A fact as a person reads it in a report. */
export const quoteFact = (fact: Fact): string =>
  [fact]
    .flat()
    .map((wording) => JSON.stringify(wording))
    .join(" or ");
