/** Lines that state a run's outcome. They are said again in every view, because they are why the run was repeated. */

const COUNTS = /\b\d+ (passed|failed|passing|failing|errors?|failures?|problems?)\b|^\W*(Ran|Tests?( run)?:?) \d+\b/;
const VERDICT = /^\W*(OK|PASSED|BUILD \w+|test result:|# (pass|fail) \d)(\W|$)/;
const FAILURE = /^\W*(FAIL(ED|URE)?\b|ERROR: \w+ \(|not ok\b|[●✗✖×] )|^_{3,} .+ _{3,}$|^---- .+ ----$|^\s*\d+\) \S/;

/** A longer line is data, whatever it holds. */
const MAX_LENGTH = 300;

export const isSummary = (line: string): boolean =>
  line.length <= MAX_LENGTH && (COUNTS.test(line) || VERDICT.test(line));

export const namesFailure = (line: string): boolean => line.length <= MAX_LENGTH && FAILURE.test(line);
