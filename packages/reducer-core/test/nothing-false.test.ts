import { expect, test } from "vitest";
import { htmlReducer } from "../src/html/index.js";
import { repeat, view } from "./view.js";

test.each([
  ["a sign", (at) => (at === 700 ? -9000 : ((at * 7) % 50) - 25), "-9000 to 24"],
  ["thousands", (at) => (1000 + ((at * 37) % 2000)).toLocaleString("en"), "1,000 to 2,999"],
  ["an exponent", (at) => `${10 + ((at * 7) % 50)}e-0${1 + (at % 2)}`, "11e-02 to 58e-01"],
])("a field's range reads %s", (_, valueAt, range) => {
  expect(view(repeat(2000, (at) => `step ${at} of the run has delta ${valueAt(at)} so far`))).toContain(
    `delta: ${range}]`,
  );
});

test.each([
  ["too long to count exactly", (at) => 9007199254740993n + BigInt((at * 7) % 50)],
  ["hexadecimal", (at) => (16 + ((at * 7) % 80)).toString(16)],
  ["a time", (at) => `${1 + (at % 20)}:${10 + ((at * 7) % 50)}`],
  ["a decimal with a comma", (at) => `${1 + (at % 20)},${10 + ((at * 7) % 50)}`],
])("a field that is %s gets no range", (_, valueAt) => {
  expect(view(repeat(2000, (at) => `step ${at} of the run has delta ${valueAt(at)} so far`))).toContain(
    "[2000 of this kind]",
  );
});

test.each([
  ["1,250,000", "amount: 100 to 1,250,000\n"],
  ["5GB", "amount: 100 to 899, 1 other value\n"],
])("a column's range accounts for %s, and its row is shown", (odd, range) => {
  const shown = view(
    ` id | amount\n----+-------\n${repeat(3000, (at) => `${at} | ${at === 77 ? odd : 100 + ((at * 7) % 800)}`)}`,
  );
  expect(shown).toContain(range);
  expect(shown).toContain(`77 | ${odd}\n`);
});

test("a hyphen inside a name is no sign", () => {
  expect(view(repeat(2000, (at) => `step ${at} of the run went to node-${1 + ((at * 7) % 50)}`))).toContain(
    "node: 1 to 50]",
  );
});

test("an uptime that drifts makes no line odd", () => {
  const shown = view(
    repeat(2000, (at) => `worker ${at} is idle after ${at < 1990 ? "3.24" : "3.25"} seconds of the run`),
  );
  expect(shown.split("\n").length).toBeLessThan(6);
});

test("a rename that missed a place is shown", () => {
  const diff = repeat(12, (at) =>
    [
      `diff --git a/f${at}.py b/f${at}.py\nindex 1..2 100644\n--- a/f${at}.py\n+++ b/f${at}.py\n@@ -1,1 +1,1 @@`,
      `-x = fare(a, fare)\n+x = price(a, ${at === 9 ? "fare" : "price"})`,
    ].join("\n"),
  );
  expect(view(diff)).toContain("+x = price(a, fare)");
  expect(view(diff)).toContain("f8.py: `fare` → `price`");
});

test("a page cut off inside its style loses the style and keeps the failure after it", () => {
  const page = `<html><head><title>Map</title><style>\n${repeat(2000, (at) => `.l${at}{top:${at}px}`)}`;
  const shown = view(`${page}fetch failed\n${repeat(40, (at) => `cleaning up part ${at}`)}`, {
    reducers: [htmlReducer],
  });
  expect(shown).not.toContain(".l1000{");
  expect(shown).toContain("fetch failed\n");
});

test("errors whose texts are near in every hash are both shown", () => {
  const word = (at) =>
    (Math.imul(at + 1, 2654435761) >>> 0).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const noise = (seed) => repeat(1500, (at) => `${word(at + seed)} ${word(at * 3 + seed)}`);
  const errors = ["api-x7kbv", "api-x7kd4"].map((pod) => `error: pod ${pod} is unreachable\n`);
  const shown = view(noise(0) + errors[0] + noise(5000) + errors[1] + noise(9000));
  for (const error of errors) expect(shown).toContain(error);
});

test("a changed operator among renames stays, and a mark that names an edit covers no other", () => {
  const name = (at) => (at * 7919 + 400).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const file = (path, body) =>
    `diff --git a/${path} b/${path}\nindex 1..2 100644\n--- a/${path}\n+++ b/${path}\n@@ -1,${body.match(/^[- ]/gm)?.length ?? 0} +1,${body.match(/^[+ ]/gm)?.length ?? 0} @@\n${body}`;
  const rename = (at, operator = "&&") =>
    `-if (fare(${name(at)}) && isOpen) {\n+if (price(${name(at)}) ${operator} isOpen) {\n }\n }\n }\n }\n`;
  const diff = repeat(40, (at) =>
    [
      file(
        `config/${name(at)}.yaml`,
        repeat(20, (key) => `+${name(at * 50 + key)}: ${name(key)}`),
      ),
      file(
        `src/old_${name(at)}.js`,
        repeat(20, (key) => `-call(${name(at * 50 + key)}, "${name(key)}");`),
      ),
      file(
        `src/${name(at)}.js`,
        `${rename(at)}${rename(at + 50, at === 31 ? "||" : "&&")}+log(${name(at)});\n${rename(at + 99)}`,
      ),
    ]
      .join("")
      .trimEnd(),
  );
  const shown = view(diff);
  expect(shown.length).toBeLessThan(diff.length / 2);
  expect(shown).toContain("|| isOpen");
  const lines = diff.split("\n");
  const marks = [...shown.matchAll(/`fare` → `price`.* \((\d+)-(\d+)\)/g)];
  expect(marks.length).toBeGreaterThan(0);
  for (const [, from, to] of marks)
    expect(lines.slice(from - 1, to).filter((line) => /^[-+](?![-+]|if \(\w+\(\w+\) &&)/.test(line))).toEqual([]);
});

test("a listing of paths may be followed by a blank line and a folder's listing", () => {
  const entry = (path) => `-rw-r--r-- 1 dev dev 120 Jan  2 10:00 ${path}`;
  const shown = view(`${repeat(9, (at) => entry(`src/part${at}.ts`))}\ntotal 8\n${entry("notes.md")}\n`);
  expect(shown).toContain("part8.ts\n\ntotal 8\n");
});
