/** Each shortcut must give what the long way gives. */
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtinRule, catalogue } from "../src/rules/catalogue.js";
import { compilePattern } from "../src/rules/pattern.js";
import { isFailure, isRemarkable, isSummary, stemmedPatterns } from "../src/signals.js";
import { codesOf } from "../src/text/codes-of.js";
import { codesOf as codesInNode } from "../src/text/codes-of-node.js";
import { Lines } from "../src/text/lines.js";
import { OPENINGS } from "../src/text/openings.js";
import { Flag, Scan } from "../src/text/scan.js";
import { unwrap } from "../src/text/unwrap.js";

const runs = (usual) => ({ seed: 1, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? usual) });
const folder = new URL("../../../fixtures/rules/", import.meta.url);
const outputs = readdirSync(folder)
  .map((file) => JSON.parse(readFileSync(new URL(file, folder), "utf8")).input)
  .map(({ stdout = "", stderr = "" }) => new Lines(stdout + stderr).text.split("\n"));
const realLines = [...new Set(outputs.flatMap((lines) => [...lines.slice(0, 25), ...lines.slice(-10)]))];

const damaged = fc
  .tuple(fc.constantFrom(...realLines), fc.nat(200), fc.nat(3), fc.constantFrom("", " ", "  \t", "x", "7", "]", "✓"))
  .map(([line, at, cut, put]) => line.slice(0, at) + put + line.slice(at + cut));

test("a rule's literals never rule out a line that its pattern matches", () => {
  const patterns = catalogue.rules
    .map((_, index) => builtinRule(index))
    .flatMap(({ keep, detect, routines }) => [
      ...keep,
      ...detect,
      ...routines.flatMap((each) => [...each.lines, each.until ?? [], each.while ?? [], each.followedBy ?? []].flat()),
    ]);
  const scan = new Scan(new Lines([...realLines, ...fc.sample(damaged, runs(3000))].join("\n")));
  const texts = Array.from({ length: scan.lines.count }, (_, line) => scan.text(line));
  let matched = 0;
  for (const pattern of patterns) {
    const regex = compilePattern(pattern.source, "", true);
    const expected = texts.map((text) => regex.test(text));
    matched += Number(expected.includes(true));
    const wrong = texts.filter((_, line) => pattern.fits(scan, line) !== expected[line]);
    expect([pattern.source, wrong]).toEqual([pattern.source, []]);
  }
  expect(matched).toBeGreaterThan(patterns.length / 2);
});

/** Texts that a pattern matches, as far as they can be made without its assertions. */
const matchesOf = ({ source }) =>
  fc.sample(
    fc.stringMatching(
      new RegExp(`^(?:${source.replace(/\(\?<?[=!](?:[^()]|\([^()]*\))*\)|\\b|(?<![[\\])[$^]/g, "")})$`),
    ),
    runs(1500),
  );

test("the gates never hide an opening", () => {
  const texts = [...realLines, ...Object.values(OPENINGS).flatMap(matchesOf)].filter((text) => !/[\r\n]/.test(text));
  const scan = new Scan(new Lines("", `${texts.join("\n")}\n`));
  for (const [opening, pattern] of Object.entries(OPENINGS)) {
    const opened = texts.filter((_, line) => scan.opens(line, pattern));
    expect(opened.length).toBeGreaterThan(0);
    expect(texts.filter((_, line) => scan.is(line, +opening))).toEqual(opened);
  }
});

test("the stems never hide a failure, a warning or a summary", () => {
  const made = stemmedPatterns()
    .flatMap(({ pattern }) => matchesOf(pattern))
    .flatMap((text) => [text, `disk,${text},3`, `[${text}] a`]);
  const texts = [...realLines, "[OK] all good", "disk,err,3", ...made].filter((text) => !/[\r\n]/.test(text));
  const scan = new Scan(new Lines("", `${texts.join("\n")}\n`));
  const hidden = texts.filter((_, line) => {
    const [flags, text] = [scan.scan(line), scan.text(line)];
    if (isFailure(text) || flags & Flag.failure) return isFailure(text) !== Boolean(flags & Flag.failure);
    return (isRemarkable(text) && !(flags & Flag.troubled)) || (isSummary(text) && !(flags & Flag.notable));
  });
  expect(hidden).toEqual([]);
});

test("a CI log has the same lines whether its colours are passed over or taken out", () => {
  const piece = fc.constantFrom("\x1b[36;1m", "\x1b[0m", "\x1b[K", "make", " ", "\r", "é");
  const line = fc.tuple(fc.boolean(), fc.array(piece, { maxLength: 3 }));
  const property = fc.property(fc.array(line, { maxLength: 4 }), fc.constantFrom("", "\n"), (rest, end) => {
    const stamp = "2027-01-01T10:00:00.1234567Z ";
    const body = rest.map(([isStamped, pieces]) => `\n${isStamped ? stamp : ""}${pieces.join("")}`).join("");
    const log = `\ufeff${stamp}##[group]Run make${body}${end}`;
    const [quick, copied] = [unwrap(log), unwrap(new Lines(log).text)];
    expect(quick.slice(0, quick.count)).toBe(copied.slice(0, copied.count));
  });
  fc.assert(property, runs(3000));
});

test("every runtime gets the same code units", () => {
  const text = "aé✓😀\ud83d\0z";
  expect([...codesInNode(text, 2)]).toEqual([...codesOf(text, 2)]);
});
