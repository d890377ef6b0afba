import fc from "fast-check";
import { expect, test } from "vitest";
import { isFailure } from "../src/signals.js";
import { Lines } from "../src/text/lines.js";
import { Flag, Scan } from "../src/text/scan.js";
import { templateOf } from "../src/text/template.js";
import { repeat, view } from "./view.js";

const WORDS =
  'error|Error:|ERR x|[ERR]|ERR!|ERROR|FAIL|FAILURES|failed|Fatal|CRIT|SEVERE|PANIC|panic:|Traceback|Segmentation fault|SIGSEGV|SIGABRT|SIGKILL|SIGBUS|Killed|Aborted|Caused by|undefined reference|CONFLICT|timed out|TIMEOUT|Failure:|FTL]|no space left|core dumped|DATA RACE|Invalid read|definitely lost in|fehlgeschlagen|échoué|mislukt|Échec|fallido|FALLO|falhou|Fehler:|erreur :|Erro:|ошибка:|失败|IoException|[crit]|[emerg]|[alert]|level=50|level":60|status=503|status": 500|" 500 |" 511 |" 522 |: not found|not ok|✗'.split(
    "|",
  );

test("the scan's gate never hides a failure", () => {
  for (const word of WORDS) expect([word, isFailure(word)]).toEqual([word, true]);
  const around = fc.string({ unit: fc.constantFrom(...' :[]("a1-é\t'), maxLength: 4 });
  const property = fc.property(
    around,
    fc.constantFrom(...WORDS),
    around,
    fc.constantFrom("", "10:00:00 ", "10:00:00", "[  1.5] "),
    (before, word, after, time) => {
      const scan = new Scan(new Lines(time + before + word + after));
      expect(scan.fails(0)).toBe(isFailure(scan.text(0)));
      expect((scan.scan(0) & Flag.failure) !== 0).toBe(isFailure(scan.text(0)));
    },
  );
  fc.assert(property, { seed: 1, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 5000) });
});

test.each([
  ["took 12 ms", "took  1400 ms", true],
  ["x=-0.5 id=3fa85f64", "x=1.25 id=deadbeef", true],
  ["user1 left", "test1 left", false],
  ["took 12ms", "took 12s", false],
])("%s and %s share a template: %s", (one, other, same) => {
  expect(templateOf(one) === templateOf(other)).toBe(same);
});

test.each([
  ...[
    "[2027-01-01T10:00:00Z] a",
    "10:00:00 a",
    "::1 - - [01/Jan/2027:10:00:00 +0000] a",
    "fe80::1 - - [01/Jan/2027:10:00:00 +0000] a",
  ],
  ...["Jan", "Feb", "Mar", "Apr", "Sep", "Oct", "Nov", "Dec", "Tue Jan", "Wed Jan"].map(
    (start) => `${start}  2 10:00:00 a`,
  ),
  ...["I0102 10:00:00 a", "E0102 10:00:00 a", 'time="2027-01-01" a', "level=info a", '{"level":"info"}'],
  ...["TRACE", "DEBUG", "INFO", "NOTICE", "WARN", "ERROR", "FATAL", "CRITICAL"].map((level) => `${level} a`),
])("%s is a log's line, whatever it opens with", (line) => {
  expect(new Scan(new Lines(`${line}\nstarted`)).scan(0) & Flag.log).toBe(Flag.log);
});

test.each([
  ["INFO served", Flag.log],
  ["[main] DEBUG served", Flag.log],
  ["quay sshd[41]: served", Flag.log],
  ["GET /orders/4 200", Flag.log],
  ["desk 4 has 12 pallets", 0],
])("a time on every line makes a log only before what a logger writes: %s", (rest, flag) => {
  expect(new Scan(new Lines(repeat(20, () => `10:00:00 ${rest}`))).scan(0) & Flag.log).toBe(flag);
});

test("a list of places keeps a relative path whole", () => {
  expect(view(repeat(30, (at) => `./a${at}.go:3:2: undefined: tariff`))).toContain("[also at ./a1.go:3:2 ./a2.go:3:2 ");
});

test("the escapes that gh spells out are taken out", () => {
  const log = repeat(3, (at) => `test\tRun\t2027-01-01T10:00:0${at}.0Z ^[[2K^[[1mstep ${at}^[[0m`);
  expect(view(log)).toMatch(/step 0\nstep 1\nstep 2\n$/);
});
