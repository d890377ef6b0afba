import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { originalOf } from "../src/index.js";

const folder = new URL("../../../fixtures/corpus/", import.meta.url);

export const corpus = readdirSync(folder)
  .filter((file) => file.endsWith(".case.json"))
  .map((file) => ({
    name: file.replace(".case.json", ""),
    ...JSON.parse(readFileSync(new URL(file, folder), "utf8")),
  }));

export const runs = { seed: 20270101, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 150) };

export const repeat = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");

export const passingRun = (count) =>
  `${repeat(count, (at) => `tests/test_cart.py::test_total[${at}] PASSED [ 50%]`)}===== ${count} passed in 0.31s =====\n`;

const corpusLines = corpus.map(({ input }) => originalOf(input).split("\n"));

const stretchOfCorpus = fc
  .tuple(fc.nat(corpusLines.length - 1), fc.double({ min: 0, max: 1, noNaN: true }), fc.integer({ min: 1, max: 120 }))
  .map(([which, where, count]) => {
    const from = Math.floor(corpusLines[which].length * where * where);
    return `${corpusLines[which]
      .slice(from, from + count)
      .join("\n")
      .slice(0, 20_000)}\n`;
  });

const junk = fc.string({
  unit: fc.constantFrom(
    ...'ab c:1/{}[]"|\n\n\r\t…é日',
    "\x1b[31m",
    "\x1b]0;t\x07",
    "\x1b",
    "\b",
    "😀",
    "… 3 lines (1-3)\n",
  ),
  maxLength: 200,
  size: "max",
});

/** Lines that cost very few or very many tokens for their length, which is where an estimate goes wrong. */
const extremes = fc
  .tuple(fc.constantFrom("=", " ", "-", "international ", "9", "━", "日", "a", ". "), fc.nat(60), fc.nat(30))
  .map(([unit, width, count]) => repeat(count, () => unit.repeat(width)));

const stretch = fc.oneof(
  { weight: 5, arbitrary: stretchOfCorpus },
  { weight: 1, arbitrary: junk },
  { weight: 1, arbitrary: extremes },
  { weight: 1, arbitrary: fc.nat(80).map(passingRun) },
);

/** Pieces of real output of many tools, cut anywhere and mixed with terminal noise. */
export const output = fc
  .tuple(fc.array(stretch, { minLength: 1, maxLength: 5 }), fc.constantFrom("as is", "as is", "CRLF", "unended"))
  .map(([stretches, form]) => {
    const text = stretches.join("").toWellFormed();
    return form === "CRLF" ? text.replaceAll("\n", "\r\n") : form === "unended" ? text.trimEnd() : text;
  });

export const execution = fc.record({
  toolName: fc.constant("bash"),
  command: fc.constantFrom("make check", "npm test", "pytest -v", "cargo test", "git log", "./run.sh"),
  stdout: output,
  exitCode: fc.constantFrom(0, 1),
});
