/**
 * The one vocabulary of how a line tells that something went wrong, where, and how a run ended. It is used to keep lines,
 * never to fold them, so a false match only costs tokens. A `text` is a line or a value, without its indentation.
 */
import { codesOf, withScratch } from "./scratch/scratch.js";
import { Code, isDigit } from "./text/code.js";
import { endOfMatch, isIn, tableOf } from "./text/match-at.js";

/** Words inside a path or a longer name (`dist/error.js`, `on_error`) do not count. Translated tools keep the colon after their word for an error. */
const FAILURE_WORD =
  /(?<![\w/.-])(?:[Ee]rror(?=[:[ ]|$)|ERR(?:OR\b|(?=[ !:\]\t]))|FAIL(?:ED|URES?)?\b|[Ff]ailed\b|[Ff]atal\b|FATAL\b|CRIT(?:ICAL)?\b|SEVERE\b|PANIC\b|panic(?:ked|:)|Traceback\b|Segmentation fault|SIG(?:SEGV|ABRT|KILL|BUS)\b|Killed\b|Aborted\b|Caused by\b|undefined reference|CONFLICT\b|[Tt]imed out|TIMEOUT\b|Failure:|FTL\]|[Nn]o space left|core dumped|DATA RACE|Invalid (?:read|write|free)|definitely lost in|fehlgeschlagen|mislukt|échoué|[Éé]chec|[Ff]all(?:ó|id[oa]|it[oa])|FALL[OÓ]\b|[Ff]alhou|(?:[Ff]ehler|FEHLER|[Ee]rreur|ERREUR|[Ee]rrore?|[Ee]rro|ERRO(?:RE)?|[Оо]шибка|ОШИБКА|エラー|错误|錯誤|오류)\s?[:：])|失[败敗]|실패|[a-z](?:Error|Exception)(?:[: ]|$)|\[(?:error|crit|emerg|alert)\]|level(?:=|": ?)"?(?:error|fatal|[56]0\b)|status(?:=|": ?)5\d\d\b|" 5[0-2]\d |: (?:command )?not found$/;
/** How test runners open a failure, and pytest's `E` lines. */
const FAILURE_OPENING =
  /[✗✘✕×✖❌●]|not ok\b|E {2,}\S|_{2,} \S.* _{2,}$|---- \S.* ----$|\d+\) \S|Exception\b|\*\*\* \S|[EF]\d{4} \d/my;
const FAILURE_OPENERS = tableOf("✗✘✕×✖❌●nEF_-*0123456789");
const TROUBLE =
  /warn|error|fail|fatal|panic|critical|severe|exception|traceback|denied|refused|declined|reject|cannot|can't|could not|couldn't|unable|not found|no such|invalid|unexpected|timed? ?out|abort|crash|corrupt|exceed|mismatch|backoff|evicted|killed|unhealthy|notready|out of memory|\berr\b|" 4\d\d |level": ?40\b/i;
const REMARK = /missing|expected|received|actual|deprecat|retry|exit (?:code|status)/i;
const PLACE = /[\w)\]]\.[A-Za-z]\w{0,5}(?::\d|\(\d+[,)]|", line \d|:\[\d|:line \d)|^Dockerfile:\d/;
const SUMMARY =
  /\b\d+ (?:passed|failed|passing|failing|errors?|failures?|problems?)\b|^\W*(?:(?:Ran|Tests?(?: run)?:?) \d+\b|(?:OK|PASSED|BUILD \w+|test result:|# (?:pass|fail) \d|[A-Z]* ?SUMMARY:)(?:\W|$))/;
/** A longer line is data, whatever it holds. */
const LONGEST_SUMMARY = 300;

/** From the wording of causes and compared values, through warnings and bad states, to a plain failure. */
export const Level = { none: 0, remark: 1, trouble: 2, failure: 3 } as const;

export function levelOf(text: string): number {
  return isFailure(text) ? Level.failure : isTrouble(text) ? Level.trouble : Number(REMARK.test(text));
}

export function isFailure(text: string): boolean {
  return opensFailure(text, 0) || FAILURE_WORD.test(text);
}

/** For a text that is no failure, whether its level is above none. */
export function isRemarkable(text: string): boolean {
  return isTrouble(text) || REMARK.test(text);
}

/** The part of `isFailure` that no scan rules out. */
export function opensFailure(text: string, at: number): boolean {
  return at < text.length && isIn(FAILURE_OPENERS, text.charCodeAt(at)) && endOfMatch(FAILURE_OPENING, text, at) >= 0;
}

/** Whether `opensFailure` could hold, by a text's first character and the first that is no digit. */
export function mayOpenFailure(first: number, afterDigits: number): boolean {
  return isDigit(first) ? afterDigits === Code.closeParenthesis : isIn(FAILURE_OPENERS, first);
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
  for (const match of text.matchAll(new RegExp(FAILURE_WORD, "g"))) yield match.index;
}

export const Stem = { failure: 1, trouble: 2, summary: 4, note: 8 } as const;
/** Every match of `FAILURE_WORD`, and of the weaker patterns, has one of these in either letter case, or a letter beyond ASCII. */
const STEMS = {
  failure:
    'erro,erre,fail,fata,crit,seve,pani,ceba,segm,sigs,siga,sigk,sigb,kill,rted,ed b,d re,flic,d ou,eout,ftl],no s,dump,a ra,lid ,ly l,fehl,misl,fall,falh,cept,merg,aler,vel=,vel",tus=,tus",t fo,err ,err!,err:,err],err\t," 50," 51," 52',
  trouble:
    'warn,nied,fuse,clin,ejec,nnot,an\'t,uld ,uldn,nabl,o su,nval,xpec,meou,e ou,edou,bort,cras,rrup,xcee,smat,koff,vict,lthy,trea,f me, err,=err,"err," 40," 41," 42," 43," 44," 45," 49,ssin,ceiv,tual,prec,retr,xit ',
  summary: "asse,robl, ran,test, ok ,uild,pass,mmar",
  note: "ote:",
};
const GRAMS = 0xffff;
const gate = new Uint8Array(GRAMS + 1);
const nextGram = (gram: number, code: number): number => ((gram << 4) ^ (code | 32)) & GRAMS;
for (const kind of ["failure", "trouble", "summary", "note"] as const) {
  for (const stem of STEMS[kind].split(",")) {
    let gram = 0;
    for (let at = 0; at < stem.length; at++) gram = nextGram(gram, stem.charCodeAt(at));
    gate[gram]! |= Stem[kind];
  }
}

/** What else one pass over a text finds. */
export interface Findings {
  /** A hash of the very text. */
  exact: number;
  /** The kinds of `Stem` that it has. Without one, its patterns need not be run. */
  stems: number;
  /** Gets the offset of each word with a number or an id, from `fieldsFound` on and as far as it has room. */
  fields: Int32Array;
  fieldsFound: number;
}

const UNWANTED: Findings = { exact: 0, stems: 0, fields: new Int32Array(), fieldsFound: 0 };

const DIGIT = 1;
const HEX = 2;
const LETTER = 4;
const KINDS = new Uint8Array(2 ** 16).fill(LETTER, 65, 91).fill(LETTER, 97, 123).fill(HEX, 97, 103).fill(DIGIT, 48, 58);
/** A word of so many hexadecimal letters is an id even without a digit. All ids and numbers have one hash. */
const [SHORTEST_ID, ID] = [4, 1];

const PRIME = 16777619;

const isForeignLetter = (code: number): boolean =>
  code > 127 && (code < Code.firstSymbol || code >= Code.firstIdeograph);

/** Whether `codes[start, end)` may have a word of failure. It takes a third of the time of `templateHash`, which tells that too. */
export function mayFail(codes: Uint16Array, start: number, end: number): boolean {
  let gram = nextGram(0, Code.space);
  for (let at = start; at < end; at++) {
    const code = codes[at]!;
    gram = nextGram(gram, code);
    if ((gate[gram]! & Stem.failure) !== 0 || isForeignLetter(code)) return true;
  }
  return (gate[nextGram(gram, Code.space)]! & Stem.failure) !== 0;
}

/** Copying so few characters by hand takes less time than `codesOf`. */
const shortText = new Uint16Array(128);

export function templateOf(text: string): number {
  if (text.length >= shortText.length) return withScratch(() => templateHash(codesOf(text), 0, text.length));
  for (let at = 0; at < text.length; at++) shortText[at] = text.charCodeAt(at);
  return templateHash(shortText, 0, text.length);
}

/** Equal for texts that differ only in numbers, their signs, ids and spaces. */
export function templateHash(codes: Uint16Array, start: number, end: number, findings: Findings = UNWANTED): number {
  const { fields } = findings;
  let { fieldsFound } = findings;
  let hash = 1;
  let exact = 0;
  let gram = nextGram(0, Code.space);
  let stems = 0;
  // For the time being a space ends the last word, so that no character needs a check for the end.
  const after = codes[end]!;
  codes[end] = Code.space;
  // Each turn reads a word, which may be empty, and the character after it.
  for (let at = start; at <= end; at++) {
    let code = codes[at]!;
    let kind = KINDS[code]!;
    let word = 0;
    if (kind !== 0) {
      const wordStart = at;
      let kinds = 0;
      do {
        gram = nextGram(gram, code);
        stems |= gate[gram]!;
        kinds |= kind;
        word = ((word << 5) + word + code) | 0;
        code = codes[++at]!;
        kind = KINDS[code]!;
      } while (kind !== 0);
      exact ^= word;
      if ((kinds & DIGIT) !== 0 || (kinds === HEX && at - wordStart >= SHORTEST_ID)) {
        if (fieldsFound < fields.length) fields[fieldsFound] = wordStart;
        fieldsFound++;
        word = kinds < LETTER ? ID : withoutNumber(codes, wordStart, at);
      }
      hash = Math.imul(hash ^ word, PRIME) ^ (hash >>> 15);
    }
    gram = nextGram(gram, code);
    stems |= gate[gram]!;
    exact = (Math.imul(exact, PRIME) + code) | 0;
    if (code === Code.space) continue;
    if (code !== Code.minus) hash = Math.imul(hash ^ code, PRIME);
    if (isForeignLetter(code)) stems |= Stem.failure;
  }
  codes[end] = after;
  if (findings !== UNWANTED) findings.fieldsFound = fieldsFound;
  findings.exact = exact;
  findings.stems = stems;
  return hash;
}

/** A hash of the letters of a word such as `user12`. One whose digits are scattered is an id, as a hexadecimal one is. */
function withoutNumber(codes: Uint16Array, start: number, end: number): number {
  let letters = 0;
  let lastDigit = -1;
  for (let at = start; at < end; at++) {
    const code = codes[at]!;
    if (KINDS[code] !== DIGIT) letters = (Math.imul(letters, 33) + code) | 0;
    else if (lastDigit >= 0 && lastDigit < at - 1) return ID;
    else lastDigit = at;
  }
  return (letters + 1) | 0;
}
