import { upTo } from "../group-by.js";
import { Code, isCapital, isDigit } from "./code.js";
import type { Lines } from "./lines.js";
import { endOfMatch, sameText } from "./match-at.js";

/**
 * What a runner of several jobs puts before each job's lines: turbo's `web:test: `, pnpm's and Bun's `apps/web test: `,
 * Lerna's `@shop/web: `, Compose's `db-1  | `, BuildKit's `#12 0.345 `, valgrind's `==1004== `, concurrently's `[1] `,
 * kubectl's `[pod/db/redis] ` and Heroku-style `remote: `.
 */
const JOB_PREFIX =
  /(?:@?[a-z][\w./-]*:[a-z][\w:-]*:|(?:\.|@?[\w.-]+(?:\/[\w.-]+)+) [a-z][\w:-]*:|[a-z][\w.-]* (?:test|build|lint|typecheck)[\w:-]*:|@[\w.-]+\/[\w.-]+:|[a-z][\w.-]*[-_.]\d+ +\||#\d+ \d+\.\d+|==\d+==|\[(?:\d|pod\/\S+)\]|remote:)(?: |$)/my;
/** Any other name is a job's if so many lines in a row have it, and one of them has nothing or indentation after it. In brackets or before a bar, it needs only more lines. */
const NAME = {
  prefix:
    /(?!\W?(?:err|warn|info|debug|trace|note|hint|help|fatal))(?:\[[a-z@][\w@./: -]{0,40}\]|[a-z][\w.-]{0,40}(?: [a-z][\w:-]*)?(?::| +\|)) /y,
  least: 8,
  fenced: 30,
  most: 200,
};
/** The job, step and time with which `gh` opens a step. */
const STEP_PREFIX = /[^\n]{1,600}?[\t ]\ufeff?\d{4}-\S+Z /y;
/** As `ts`, `docker logs -t` and Jenkins put it before every line. */
export const TIME: RegExp =
  /\[?(?:\d{4}-\d\d-\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )?\d\d:\d\d:\d\d[\d.]*(?:Z|[+-]\d\d:?\d\d)?\]?(?: |$)/my;
/** What a logger writes after its own time: a level, a request, or syslog's host and program. Builds open with `[INFO]`. */
const LOGGED =
  /(?!\[[A-Z]+\] ).{0,60}?\b(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|LOG|info|debug|GET|POST)\b|[\w.-]+ [\w./-]+(?:\[\d+\])?: /y;
/** No logger writes a time alone. */
const ONLY_TIME = { pattern: new RegExp(`^${TIME.source}$`, "m"), within: 4000 };
/** The other lines are another command's. */
const TIMED_SHARE = 0.9;
/** So long a line may be all that its job printed. */
const LONG_LINE = 1000;
/** Another command's output may come before or after a log, so it is looked for in this many places. */
const PROBES = 8;

export const probesOf = ({ count }: Lines): number[] =>
  upTo(Math.min(count, PROBES)).map((at, _, { length }) => Math.floor((count * at) / length));

/** Where each line begins behind what all lines were wrapped in, if they were: a time, or indentation. */
function behindWrapper(lines: Lines): number[] | undefined {
  const { text, count } = lines;
  if (lines.isStamped) return undefined;
  const afterTime = (line: number): number => endOfMatch(TIME, text, lines.start(line));
  if (afterTime(count >> 1) >= 0) {
    const logged = probesOf(lines).filter((line) => endOfMatch(LOGGED, text, Math.max(0, afterTime(line))) >= 0);
    if (logged.length * 2 > PROBES && !ONLY_TIME.pattern.test(text.slice(0, ONLY_TIME.within))) return undefined;
    const starts = upTo(count).map((line) => Math.max(lines.start(line), afterTime(line)));
    // A tool that tells the time itself leaves it off its blank lines and its details.
    return starts.filter((start, line) => start > lines.start(line)).length > count * TIMED_SHARE ? starts : undefined;
  }
  let width = Infinity;
  for (let line = 0; line < count && width > 0; line++)
    if (!lines.isBlank(line)) width = Math.min(width, lines.indent(line));
  return width > 0 ? upTo(count).map((line) => Math.min(lines.start(line) + width, lines.end(line))) : undefined;
}

/** Finds where each line begins after its prefixes. Lines are asked about in order, and each tells of the next. */
export class Margins {
  /** The length of the job's prefix above. */
  private above = 0;
  /** No run of a name opens before this line. */
  private unnamed = 0;
  private readonly starts: ArrayLike<number>;

  constructor(
    private readonly lines: Lines,
    private readonly codes: Uint16Array,
  ) {
    this.starts = behindWrapper(lines)?.concat(lines.start(lines.count)) ?? lines.starts;
  }

  of(line: number): number {
    const { lines, above } = this;
    const start = this.starts[line]!;
    let margin = start;
    if (lines.isStamped && start === lines.breaks[line]) margin = endOfMatch(STEP_PREFIX, lines.text, start);
    else if (above > 0 && this.repeatsAbove(line)) margin = Math.min(start + above, lines.end(line));
    else if (above > 0 || this.mayOpenRun(line)) {
      margin = endOfMatch(JOB_PREFIX, lines.text, start);
      if (margin < 0 && line >= this.unnamed) margin = this.endOfName(line);
    }
    if (margin < lines.end(line) || margin - start > above) this.above = Math.max(margin - start, 0);
    else if (margin <= start) this.above = 0;
    return Math.max(margin, start);
  }

  /** A line with nothing after the prefix may have lost its last space. */
  private repeatsAbove(line: number): boolean {
    const { lines, codes, above } = this;
    const start = this.starts[line]!;
    const isOpen = start + above - 1 === lines.end(line) || codes[start + above - 1] === Code.space;
    return start + above - 1 <= lines.end(line) && isOpen && sameText(codes, this.starts[line - 1]!, start, above - 1);
  }

  private endOfName(from: number): number {
    const { lines, codes } = this;
    const start = this.starts[from]!;
    const length = endOfMatch(NAME.prefix, lines.text, start) - start;
    const most = length > 0 ? Math.min(lines.count, from + NAME.most) : from;
    let line = from;
    let hasLayout = false;
    for (; line < most && sameText(codes, start, this.starts[line]!, length - 1); line++)
      hasLayout ||= this.starts[line]! + length >= lines.end(line) || codes[this.starts[line]! + length]! <= Code.space;
    const isFenced = codes[start + length - 2] !== Code.colon && line - from >= NAME.fenced;
    if (
      (hasLayout && line - from >= NAME.least) ||
      isFenced ||
      (length > 0 && lines.end(from) - start > LONG_LINE && lines.count === 1)
    )
      return start + length;
    this.unnamed = Math.max(line, from + 2);
    return -1;
  }

  /** Jobs print several lines at a time, so a prefix is only looked for where the next line starts the same way. */
  private mayOpenRun(line: number): boolean {
    const { lines, codes } = this;
    const start = this.starts[line]!;
    const first = codes[start]!;
    if (first <= Code.space || isDigit(first) || isCapital(first)) return false;
    return lines.end(line) - start > LONG_LINE || sameText(codes, start, this.starts[line + 1]!, 2);
  }
}
