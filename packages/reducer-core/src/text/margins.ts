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
/** A time that even blank lines have was put there by `ts` or `docker logs -t`, and makes no log of them. */
const TIME = /\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.]*Z?\]?(?: |$)/my;
const ONLY_TIME = { pattern: new RegExp(`^${TIME.source}\\n`, "m"), within: 4000 };
/** So long a line may be all that its job printed. */
const LONG_LINE = 1000;

/** Finds where each line begins after its job's prefix. Lines are asked about in order, and each tells of the next. */
export class Margins {
  /** The length of the prefix above. */
  private above = 0;
  /** No run of a name opens before this line. */
  private unnamed = 0;

  private readonly isTimed: boolean;

  constructor(
    private readonly lines: Lines,
    private readonly codes: Uint16Array,
  ) {
    this.isTimed =
      !lines.isStamped &&
      endOfMatch(TIME, lines.text, 0) >= 0 &&
      ONLY_TIME.pattern.test(lines.text.slice(0, ONLY_TIME.within));
  }

  of(line: number): number {
    const { lines, above } = this;
    const start = lines.start(line);
    if (this.isTimed) return Math.max(start, endOfMatch(TIME, lines.text, start));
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
    const start = lines.start(line);
    const isOpen = start + above - 1 === lines.end(line) || codes[start + above - 1] === Code.space;
    return start + above - 1 <= lines.end(line) && isOpen && sameText(codes, lines.start(line - 1), start, above - 1);
  }

  private endOfName(from: number): number {
    const { lines, codes } = this;
    const start = lines.start(from);
    const length = endOfMatch(NAME.prefix, lines.text, start) - start;
    const most = length > 0 ? Math.min(lines.count, from + NAME.most) : from;
    let line = from;
    let hasLayout = false;
    for (; line < most && sameText(codes, start, lines.start(line), length - 1); line++)
      hasLayout ||= lines.start(line) + length >= lines.end(line) || codes[lines.start(line) + length]! <= Code.space;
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
    const start = lines.start(line);
    const first = codes[start]!;
    if (first <= Code.space || isDigit(first) || isCapital(first)) return false;
    return lines.end(line) - start > LONG_LINE || sameText(codes, start, lines.start(line + 1), 2);
  }
}
