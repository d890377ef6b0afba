/**
 * The one vocabulary of how a line tells that something went wrong, where, and how a run ended. It is used to keep lines,
 * never to fold them, so a false match only costs tokens. A `text` is a line or a value, without its indentation.
 */
import { endOfMatch } from "./text/match-at.js";
import { OPENINGS, Opening } from "./text/openings.js";

/** A stem is four characters that a pattern cannot match without. A text that has none of a kind need not be tried. */
export enum Stem {
  error = 1,
  fail = 2,
  crash = 4,
  foreign = 8,
  trouble = 16,
  summary = 32,
  note = 64,
  /** Any of the first four. */
  failure = 15,
}

/**
 * The words of failure, in parts, since a short pattern is quicker to compile and to run. Words inside a path or a longer
 * name (`dist/error.js`, `on_error`) do not count. Translated tools keep the colon after their word for an error.
 */
const FAILURE_WORDS: ReadonlyArray<{ stem: Stem; pattern: RegExp }> = [
  { stem: Stem.fail, pattern: /(?<![\w/.-])(?:FAIL(?:ED|URES?)?\b|[Ff]ailed\b|Failure:)/ },
  {
    stem: Stem.error,
    pattern:
      /(?<![\w/.-])(?:[Ee]rror(?=[:[ ]|$)|ERR(?:OR\b|(?=[ !:\]\t]))|(?:[Ee]rreur|ERREUR|[Ee]rrore?|[Ee]rro|ERRO(?:RE)?)\s?[:：])|[a-z](?:Error|Exception)(?:[: ]|$)|\[error\]/,
  },
  {
    stem: Stem.crash,
    pattern:
      /(?<![\w/.-])(?:[Ff]atal\b|FATAL\b|CRIT(?:ICAL)?\b|SEVERE\b|PANIC\b|panic(?:ked|:)|Traceback\b|Segmentation fault|SIG(?:SEGV|ABRT|KILL|BUS)\b|Killed\b|Aborted\b|Caused by\b|undefined reference|CONFLICT\b|[Tt]imed out|TIMEOUT\b|FTL\]|[Nn]o space left|core dumped|DATA RACE|Invalid (?:read|write|free)|definitely lost in)|\[(?:crit|emerg|alert)\]|level(?:=|": ?)"?(?:error|fatal|[56]0\b)|status(?:=|": ?)5\d\d\b|" 5[0-2]\d |: (?:command )?not found$/,
  },
  {
    stem: Stem.foreign,
    pattern:
      /(?<![\w/.-])(?:fehlgeschlagen|mislukt|échoué|[Éé]chec|[Ff]all(?:ó|id[oa]|it[oa])|FALL[OÓ]\b|[Ff]alhou|(?:[Ff]ehler|FEHLER|[Оо]шибка|ОШИБКА|エラー|错误|錯誤|오류)\s?[:：])|失[败敗]|실패/,
  },
];
let anyFailureWord: RegExp | undefined;
const failureWord = (flags = ""): RegExp =>
  new RegExp(FAILURE_WORDS.map(({ pattern }) => pattern.source).join("|"), flags);
const TROUBLE =
  /warn|error|fail|fatal|panic|critical|severe|exception|traceback|denied|refused|declined|reject|cannot|can't|could not|couldn't|unable|not found|no such|invalid|unexpected|timed? ?out|abort|crash|corrupt|exceed|mismatch|backoff|evicted|killed|unhealthy|notready|out of memory|\berr\b|" 4\d\d |level": ?40\b/i;
const REMARK = /missing|expected|received|actual|deprecat|retry|exit (?:code|status)/i;
const PLACE = /[\w)\]]\.[A-Za-z]\w{0,5}(?::\d|\(\d+[,)]|", line \d|:\[\d|:line \d)|^Dockerfile:\d/;
const SUMMARY =
  /\b\d+ (?:passed|failed|passing|failing|errors?|failures?|problems?)\b|^\W*(?:(?:Ran|Tests?(?: run)?:?) \d+\b|(?:OK(?!:)|PASSED|BUILD \w+|test result:|# (?:pass|fail) \d|[A-Z]* ?SUMMARY:)(?:\W|$))/;
/** A longer line is data, whatever it holds. */
const LONGEST_SUMMARY = 300;

/** From the wording of causes and compared values, through warnings and bad states, to a plain failure. */
export const Level = { none: 0, remark: 1, trouble: 2, failure: 3 } as const;

export function levelOf(text: string): number {
  return isFailure(text) ? Level.failure : isTrouble(text) ? Level.trouble : Number(REMARK.test(text));
}

export function isFailure(text: string): boolean {
  anyFailureWord ??= failureWord();
  return opensFailure(text, 0) || anyFailureWord.test(text);
}

/** The rest of `isFailure`, for a text whose stems are known. */
export function hasFailureWord(text: string, stems: number): boolean {
  for (let at = 0; at < FAILURE_WORDS.length; at++) {
    const { stem, pattern } = FAILURE_WORDS[at]!;
    if ((stems & stem) !== 0 && pattern.test(text)) return true;
  }
  return false;
}

/** For a text that is no failure, whether its level is above none. */
export function isRemarkable(text: string): boolean {
  return isTrouble(text) || REMARK.test(text);
}

/** The part of `isFailure` that needs no word of failure. */
export function opensFailure(text: string, at: number): boolean {
  return endOfMatch(OPENINGS[Opening.failure], text, at) >= 0;
}

/** A word for something bad, in any letter case and inside names too, as a status or a warning has it. */
export function isTrouble(text: string): boolean {
  return TROUBLE.test(text);
}

/** Whether a line names a file and a line in it. */
export function hasPlace(text: string): boolean {
  return PLACE.test(text);
}

/** Whether a line states how a run ended. */
export function isSummary(text: string): boolean {
  return text.length <= LONGEST_SUMMARY && SUMMARY.test(text);
}

/** The offsets of the failure words in a text. */
export function* failuresIn(text: string): Generator<number> {
  for (const match of text.matchAll(failureWord("g"))) yield match.index;
}

/** The patterns from which `scripts/generate.ts` takes the stems of each kind. A letter beyond ASCII is a foreign stem too. */
export const stemmedPatterns = (): Array<{ stem: Stem; pattern: RegExp }> => [
  ...FAILURE_WORDS,
  { stem: Stem.trouble, pattern: TROUBLE },
  { stem: Stem.trouble, pattern: REMARK },
  { stem: Stem.summary, pattern: SUMMARY },
  { stem: Stem.note, pattern: /: note: / },
];
