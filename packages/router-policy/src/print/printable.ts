/** Spells out control characters, so that a program's output can neither steer the terminal nor break XML. */
export function printable(text: string): string {
  return text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\p{Cs}\uFFFE\uFFFF]/gu, (character) =>
    character === "\r" ? "\\r" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
