/** What a folder is for, as far as its name says. */

export type Role = "source" | "tests" | "aside";

/** Folders that tools fill and nobody reads. */
export const UNREAD_NAME: string = String.raw`node_modules|\.git|__pycache__|\.venv|site-packages|\.(?:mypy|pytest|ruff)_cache|\.tox`;

const ASIDE_ANYWHERE = new RegExp(
  String.raw`^(?:${UNREAD_NAME}|.+\.(?:egg|dist)-info|benchmarks|locales?|testdata|__snapshots__|vendor(?:ed)?|third[-_]?party|c?extern(?:als?)?)$`,
);
/** Further down, these are as likely to name a part of the program: `src/build`, `com/example`. */
const ASIDE_AT_TOP =
  /^(?:docs?|documentation|man|examples?|samples?|demos?|tutorials?|(?:\w+_)?bench(?:es|marks?)?|licen[cs]es?|changelogs?|_?build|dist|out|target|coverage|htmlcov|venv|ci|(?:build|maint|dev)[-_]tools)$/i;
const TESTS = /^(?:(?:\w+[-_])?tests?|specs?|__tests__|e2e)$/i;
const COMPILED = /\.(?:py[cod]|so|o|a|class|dll|dylib|mo)$/;

export function roleOf(name: string, isAtTop: boolean): Role {
  if (ASIDE_ANYWHERE.test(name) || (isAtTop && ASIDE_AT_TOP.test(name))) return "aside";
  return TESTS.test(name) || (isAtTop && name === "testing") ? "tests" : "source";
}

export const isCompiled = (name: string): boolean => COMPILED.test(name);
