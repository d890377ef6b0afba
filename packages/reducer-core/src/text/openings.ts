/**
 * The patterns that are tried at the start of every line. `scripts/generate.ts` works out which characters each can begin
 * with, and `Scan.is` runs a pattern only on a line that has them.
 */

export enum Opening {
  time,
  level,
  gutter,
  failure,
  separator,
  banner,
  numbered,
  heading,
  sequel,
  carets,
  libraryFrame,
}

export const OPENINGS: Readonly<Record<Opening, RegExp>> = {
  /** As ISO 8601, syslog, access logs, logfmt, klog, Redis and the kernel write it. It is no part of a hash. */
  [Opening.time]:
    /\[?(?:\d{4}[-/.]\d\d[-/.]\d\d[T _]|\d\d?[-/ ][A-Z][a-z]{2}[-/ ]\d{4}[: ]|(?:[A-Z][a-z]{2} )?[A-Z][a-z]{2} [ \d]\d |[IWEF]\d{4} )?\d\d:\d\d:\d\d(?:[.,]\d+)?|(?:\d[\d.]{6,14}|[\da-f:]{3}[\da-f.:]*) - \S+ \[[^\]\n]{12,30}\]|(?:time|ts|t|timestamp)="?\d{4}[^\s"]*|\[ *\d+\.\d+\]|\d+:[MCSX] \d\d \w{3} \d{4} [\d:.]+/y,
  [Opening.level]:
    /\[?(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)\b|\[(?:trace|debug|info|warn(?:ing)?|error)\]|(?:level|lvl)=|\{.{0,120}?"(?:level|severity)":/y,
  /** Quoted source: a bar after at most a mark and numbers. */
  [Opening.gutter]: /(?:[>❯×][\d ]*|\d[\d ]*)?[|│]/y,
  /** How test runners open a failure, and pytest's `E` lines. */
  [Opening.failure]:
    /[✗✘✕×✖❌●]|not ok\b|E {2,}\S|_{2,} \S.* _{2,}$|---- \S.* ----$|\d+\) \S|Exception\b|\*\*\* \S|[EF]\d{4} \d/my,
  [Opening.separator]:
    /={3,}(?! (?:RUN|PAUSE|CONT|NAME) )|-{3,}(?! (?:PASS|FAIL|SKIP):)|[⎯━─═]{3}|#{2,} |==> |>>> |#+\[group\]/y,
  /** A failed test whose lines are not indented under it: pytest, cargo, unittest, vitest, Surefire, GoogleTest. */
  [Opening.banner]:
    /_+ (?!_ )\S.* _+$|---- \S.* std(?:out|err) ----$|(?:FAIL|ERROR): \w+ \(\w|FAIL {2}\S.* > |\[ RUN {6}\] /my,
  /** Nor need they be under a number that follows a blank line: Mocha, RSpec, Minitest, PHPUnit, ExUnit, Playwright. */
  [Opening.numbered]: /\d+\) \S/y,
  /** One whose lines are: Go, Jest, TAP, node:test, .NET. */
  [Opening.heading]: /--- FAIL: |=== (?:RUN|CONT|NAME) |● (?!Console)|not ok \d|[✖✗] |Failed \S.* \[.*s\]$/my,
  /** What goes on from the line above without being indented under it: quoted source, notes and causes. */
  [Opening.sequel]: /(?:\d+ *)?[|│]|\d+ [-+~] |\.{3}$|(?:= )?(?:note|help)\b|Caused by|ResourceWarning: Enable/my,
  /** A frame in a runtime or a dependency: of JavaScript or .NET, of Ruby, of PHP or C, and of Rust. */
  [Opening.libraryFrame]:
    /(?:at|❯) (?:(?:System|Microsoft|Xunit|NUnit)\.|node:|internal\/|.*?(?:node_modules[/\\]|[( ](?:node:|internal\/)|\((?:<anonymous>|native|index \d+)\)|\(ext:))|(?:from|#) (?:\S*\/(?:gems|lib\/ruby)\/|<internal:)\S+:in |#\d+ (?:\S*\/vendor\/|0x[\da-f]+ in (?:__libc_|_start |.* \/usr\/include\/))|(?:at|by) 0x[\dA-F]+: (?:\(below main\)|__libc_)|\d+: +(?:0x[\da-f]+ - )?<?(?:std|core|alloc|test|tokio|__rustc|rust_begin_unwind)\b/y,
  [Opening.carets]: /~*\^[~^]*$/my,
};

/** So many characters of a line are looked at. Each has a row of bits, with one place for all characters beyond ASCII. */
export enum Gated {
  characters = 4,
  row = 129,
}
