/**
 * Knows source code by its content, whatever printed it. The start, the middle and the end of the text are sampled, and
 * their statements counted. Tools that quote code, as test runners and compilers do, give themselves away by the lines around it.
 */
const WINDOW_CHARS = 1500;
/** Fewer statements than this are too few to judge by. */
const LEAST_STATEMENTS = 5;
/** Of a sample's lines. The rest are continued expressions, strings and prose in docstrings. */
const LEAST_SHARE = 0.3;
/** Source opens with a comment, a docstring, or a statement within this many lines. Most output is known by that alone. */
const MOST_OPENING = 6;

/** Line numbers as `nl`, `cat -n` and read tools give them. */
const MARGIN = /^ *\d+(?:\t|→)/;
/** It opens with a word that could be a keyword, or has a statement's punctuation. */
const LIKE_A_STATEMENT = /^(?:[a-z]{2,9}(?:[ (:{;]|$)|[#@}]|CREATE|ALTER|self\.|this\.|.*(?:[;{)]$|= ))/;
/** Each is anchored as a whole and kept apart. As one pattern, they take V8 milliseconds to compile. */
const STATEMENTS = [
  /^(?:import|from \S+ import|package|use|using|export|#\s*(?:include|define|ifn?def|if|endif|pragma)|module|require)\b/,
  /^(?:(?:pub(?:\(\w+\))?|public|private|protected|static|async|abstract|final|override) )*(?:def|class|func|fn|function|fun|interface|struct|enum|impl|trait|type|const|let|var|val|local) [\w(*[{<]/,
  /^(?:\} )?(?:if|elif|else|elsif|for|while|switch|case|match|try|catch|except|finally|with)\b.*(?:[:{)]|\bthen|\bdo)$/,
  /^(?:(?:return|raise|throw|yield|await|defer|assert)\b|(?:end|fi|done|esac|else|then|pass|break|continue|\}\)+)$|(?:echo|exit|CREATE|ALTER) |@[\w.]+(?:\(|$))/,
  /^(?:[A-Za-z_$][\w$.]*\(.*\)$|[A-Za-z_$][\w$.[\]"', ]* (?:[-+:|]?=) .*[([{]|(?:self|this)\.\w)/,
  /^[^-+].*(?:;|\) ?\{)$/,
];
/** Comments, brackets, plain values and items of lists, which data has too. */
const NEUTRAL = /^(?:$|\/[/*]|[#*]|--( |$)|"""|[\])}]|\.\w|[\w$.]+ *[:+]?= ?\S)|[,([{\\]$/;
/** A place in a file, a commit, a diff, a test runner's marks, a level or a time of day. */
const TOOL_OUTPUT =
  /^(?:[\0-\x1f]\[\d*m|[\w./-]+\.\w+[:(-]\d+[:,-]|\d+[:-]\s|\^?[\da-f]{7,40} |diff --git |@@ -\d|E {3}|[=_]{3,} \w.* [=_]{3,}$|(?:--- )?FAIL|Traceback \(|\s+at .*:\d+\)?$|\s*>? *\d+ [|│]|(?:error|warning)(?:\[\w+\])?: |\[?(?:INFO|DEBUG|WARN|ERROR)\b[\]: ](?! *=)|\[?[\d-]*[T ]?\d\d:\d\d:\d\d)/;

export function isSourceText(text: string): boolean {
  if (text.startsWith("#!/")) return true;
  if (text.startsWith("[") || text.startsWith("{") || !opensAsSource(text)) return false;
  const last = text.length - WINDOW_CHARS;
  let statements = 0;
  for (const start of last > WINDOW_CHARS ? [0, last, last >> 1] : [0]) {
    for (const numberless of sampleAt(text, start)) {
      if (TOOL_OUTPUT.test(numberless)) return false;
      const line = numberless.trim();
      // One sample may fall into a licence or a long docstring, and is then outweighed by the others.
      if (isStatement(line)) statements++;
      else if (!NEUTRAL.test(line)) statements -= LEAST_SHARE / (1 - LEAST_SHARE);
    }
  }
  return statements >= LEAST_STATEMENTS;
}

function opensAsSource(text: string): boolean {
  if (/^["#/]/.test(text)) return true;
  let others = 0;
  for (const numberless of sampleAt(text, 0)) {
    const line = numberless.trim();
    if (isStatement(line)) return true;
    if (!NEUTRAL.test(line) && ++others > MOST_OPENING) return false;
  }
  return text.length > 2 * WINDOW_CHARS;
}

/** The whole lines of a window, or of a text too short for two, without their numbers. */
function* sampleAt(text: string, start: number): Generator<string> {
  const sample = text.slice(start, text.length > 2 * WINDOW_CHARS ? start + WINDOW_CHARS : undefined);
  let at = start > 0 ? sample.indexOf("\n") + 1 : 0;
  for (let end = sample.indexOf("\n", at); end >= 0; at = end + 1, end = sample.indexOf("\n", at)) {
    yield sample.slice(at, end).trimEnd().replace(MARGIN, "");
  }
}

const isStatement = (line: string): boolean =>
  LIKE_A_STATEMENT.test(line) && STATEMENTS.some((statement) => statement.test(line));
