import { Code } from "./code.js";
import type { Lines } from "./lines.js";
import { endOfMatch, isIn, sameText, tableOf } from "./match-at.js";

/**
 * What a runner of several jobs puts before each job's lines: turbo's `web:test: `, pnpm's `apps/web test: `, Compose's
 * `db-1  | `, BuildKit's `#12 0.345 `, valgrind's `==1004== `, concurrently's `[1] ` and Heroku-style `remote: `.
 */
const JOB_PREFIX =
  /(?:@?[a-z][\w./-]*:[a-z][\w:-]*:|(?:\.|[\w.-]+(?:\/[\w.-]+)+) [a-z][\w:-]*:|[a-z][\w.-]*[-_]\d+ +\||#\d+ \d+\.\d+|==\d+==|\[\d\]|remote:)(?: |$)/my;
const USUAL_PREFIX_OPENERS = tableOf("abcdefghijklmnopqrstuvwxyz@.#=[");
/** The job, step and time with which `gh` opens a step. */
const STEP_PREFIX = /[^\t\n]+\t[^\t\n]+\t\ufeff?\d\S+Z /y;

/** Finds where each line begins after its job's prefix. Lines are asked about in order, and each tells of the next. */
export class Margins {
  /** The length of the prefix above. */
  private above = 0;
  /** The first character of the run of lines above, if it is an unusual one and had no prefix at its top. */
  private unprefixed = 0;

  constructor(
    private readonly lines: Lines,
    private readonly codes: Uint16Array,
  ) {}

  of(line: number): number {
    const { lines, codes, above } = this;
    const start = lines.start(line);
    let margin = start;
    if (lines.isStamped && start === lines.breaks[line]) margin = endOfMatch(STEP_PREFIX, lines.text, start);
    else if (above > 0 && this.repeatsAbove(line)) margin += above;
    else if (above > 0 || this.mayOpenRun(line)) {
      margin = endOfMatch(JOB_PREFIX, lines.text, start);
      this.unprefixed = isIn(USUAL_PREFIX_OPENERS, codes[start]!) ? 0 : codes[start]!;
    }
    this.above = Math.max(margin - start, 0);
    return start + this.above;
  }

  private repeatsAbove(line: number): boolean {
    const { lines, codes, above } = this;
    const start = lines.start(line);
    return (
      start + above <= lines.end(line) &&
      codes[start + above - 1] === Code.space &&
      sameText(codes, lines.start(line - 1), start, above)
    );
  }

  /**
   * Jobs print several lines at a time, so a prefix is only looked for where the next line starts the same way. Few open
   * with a digit or a capital, as a log's lines all do, so of such a run only the first line is tried.
   */
  private mayOpenRun(line: number): boolean {
    const { lines, codes } = this;
    const start = lines.start(line);
    if (codes[start] === this.unprefixed) return false;
    this.unprefixed = 0;
    return codes[start]! > Code.space && line + 1 < lines.count && sameText(codes, start, lines.start(line + 1), 2);
  }
}
