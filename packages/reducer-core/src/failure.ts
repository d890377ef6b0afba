/** How a line tells that something went wrong. Used to keep lines, never to fold them, so a false match only costs tokens. */

/** Words inside a path or a longer name (`dist/error.js`, `on_error`) do not count. Translated tools keep the colon after their word for an error. */
const FAILURE_WORD =
  /(?<![\w/.-])(?:[Ee]rror(?=[:[ ]|$)|ERR(?:OR|!)?\b|FAIL(?:ED|URES?)?\b|[Ff]ailed\b|[Ff]atal\b|FATAL\b|CRIT(?:ICAL)?\b|SEVERE\b|PANIC\b|panic(?:ked|:)|Traceback\b|Segmentation fault|SIG(?:SEGV|ABRT|KILL|BUS)\b|Killed\b|Caused by\b|undefined reference|CONFLICT\b|[Tt]imed out|TIMEOUT\b|Failure:|FTL\]|[Nn]o space left|core dumped|(?:[Ff]ehler|FEHLER|[Ee]rreur|ERREUR|[Ee]rrore?|[Ee]rro|ERRO(?:RE)?|[Оо]шибка|ОШИБКА|エラー|错误|錯誤|오류)\s?[:：])|[a-z](?:Error|Exception)(?:[: ]|$)|\[(?:error|crit|emerg|alert)\]|level(?:=|": ?)"?(?:error|fatal|[56]0\b)|status(?:=|": ?)5\d\d\b|" 5\d\d |: (?:command )?not found$/;

/** How test runners open a failure, and pytest's `E` lines. */
const FAILURE_OPENING = /^(?:[✗✘✕×✖❌●]|not ok\b|E {2}|_{2,} \S.* _{2,}$|\d+\) \S|Exception\b|\*\*\* |[EF]\d{4} \d)/;

const TROUBLE =
  /warn|error|fail|denied|refused|reject|cannot|can't|could not|couldn't|unable|not found|no such|missing|invalid|unexpected|expected|received|actual|timeout|abort|crash|corrupt|exceed|deprecat|retry|mismatch|out of memory|exit (?:code|status)|" 4\d\d |level": ?40\b/i;

const PLACE = /[\w)\]]\.[A-Za-z]\w{0,5}(?::\d|\(\d+[,)]|", line \d|:\[\d)|^Dockerfile:\d/;

/** `text` is a line without its indentation. */
export function isFailure(text: string): boolean {
  return FAILURE_OPENING.test(text) || FAILURE_WORD.test(text);
}

/** Weaker signs: warnings, and the wording of causes and compared values. */
export function isTrouble(text: string): boolean {
  return TROUBLE.test(text);
}

/** Whether a line names a file and a line in it. */
export function hasPlace(text: string): boolean {
  return PLACE.test(text);
}

/** The offsets of the failure words in a text. */
export function* failuresIn(text: string): Generator<number> {
  for (const match of text.matchAll(new RegExp(FAILURE_WORD, "g"))) yield match.index;
}
