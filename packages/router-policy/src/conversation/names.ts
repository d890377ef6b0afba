/** The names in a text by which an agent would know that it wants the text back, or can do without it. */

/** Words, with the dots and dashes of a file's name. */
const WORD = /[A-Za-z_\d]\w*(?:[.-]\w+)*/g;
const FILE_NAME =
  /^[\w-]{2,}(?:\.[a-z]+)?\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|[ch](?:pp)?|swift|md|json|ya?ml|toml|sql|sh)$/;
/** What nobody would guess: several words in one, or a short hash. */
const COINED =
  /^(?=.{5,60}$)(?:[A-Za-z_]\w*?(?:[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]|[a-z]\d)|(?=.*[a-f])(?=.*\d)[\da-f]{7,12}$)/;
/** A checksum, a key or a line of base64 costs many tokens, and is fetched if it is wanted. */
const RANDOM = /^(?=.{13})(?:.*?\d+[A-Za-z]){3}/;
const DECLARATION =
  /\b(?:func(?: \([^()\n]{1,80}\))?|function|def|fn|fun|class|type|interface|struct|enum|trait|impl|export const) (\w{4,60})/g;

/** A declaration counts as so many uses. */
const DECLARED_WEIGHT = 3;

/** Every word of a text, and each part of a word with dots or dashes. */
export function wordsIn(text: string): Set<string> {
  const words = new Set<string>();
  for (const word of text.match(WORD) ?? []) {
    words.add(word);
    if (/[.-]/.test(word)) for (const part of word.split(/[.-]/)) words.add(part);
  }
  return words;
}

/** Those that the text declares come first, and then the most used. */
export function namesIn(text: string): string[] {
  const weights = new Map<string, number>();
  const count = (name: string, weight: number): unknown => weights.set(name, (weights.get(name) ?? 0) + weight);
  for (const [, name] of text.matchAll(DECLARATION)) count(name!, DECLARED_WEIGHT);
  for (const word of text.match(WORD) ?? []) {
    if (FILE_NAME.test(word)) count(word, 1);
    else for (const part of word.split(/[.-]/)) if (COINED.test(part) && !RANDOM.test(part)) count(part, 1);
  }
  return [...weights].sort(([, a], [, b]) => b - a).map(([name]) => name);
}
