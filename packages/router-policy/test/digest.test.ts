import { retrieve } from "@pith/ccr-cache";
import { expect, test } from "vitest";
import { createCompactor, retrievePart } from "../src/index.js";
import { prose, result } from "./histories.js";
import { after, run, times, tool } from "./retired.js";

const code = `class PriceTable:\n${prose(1, 60)}def round_half_up(cents):\n`;
const numbered = (text, first, margin = "\t") => text.replace(/.*\n/g, (line) => `${first++}${margin}${line}`);
const failing = (command, stdout) => ({ role: "tool", input: { command, stdout, exitCode: 1 } });
/** The digest's lines without its footer. */
async function digestOf(subject, ...later) {
  const results = await after([subject, ...later], { replies: 24 });
  const { text, id } = results[0].view;
  return {
    lines: text.split("\n").slice(0, -1),
    fetch: async (options) => String(await retrieve(results.store, id, options)),
    id,
    store: results.store,
  };
}

test.each([
  ["a whole file", tool("Read", { file_path: "/app/prices.py" }, code), 1, ""],
  [
    "a read tool's excerpt",
    tool("Read", { file_path: "/app/prices.py", offset: 200 }, numbered(code, 200)),
    200,
    "261\t",
  ],
  [
    "a read with a head",
    tool("read", { filePath: "prices.py" }, `<path>prices.py</path>\n<content>\n${numbered(code, 1, ": ")}</content>`),
    1,
    "62: ",
  ],
  ["sed", result("cd app && sed -n '200,300p' prices.py", code), 200, ""],
  ["nl and sed", result("nl -ba prices.py | sed -n '200,261p'", numbered(code, 200)), 200, "261\t"],
  ["tail", result("tail -n +200 prices.py", code), 200, ""],
])("%s goes by the file's own numbers", async (_, subject, first, margin) => {
  const { lines, fetch } = await digestOf(subject);
  const last = first + 61;
  expect(lines).toEqual([
    `… old read of prices.py (${first}-${last})`,
    `some definitions: PriceTable:${first} round_half_up:${last}`,
  ]);
  expect(await fetch({ range: `${last}` })).toBe(`${margin}def round_half_up(cents):\n`);
  expect(await fetch({ grep: "round_half" })).toBe(`${last}:${margin}def round_half_up(cents):\n`);
  expect(await fetch({})).toBe(subject.input.stdout);
});

test("a search by words in an excerpt gives ranges of its file", async () => {
  const { id, store } = await digestOf(result("sed -n '200,300p' prices.py", code));
  const about = Buffer.concat([...(await retrievePart(store, id, { about: "round_half_up" })).chunks]).toString();
  expect(about).toMatch(/-2[56]\d\)\n(?:.*\n)*def round_half_up/);
});

test.each([
  ["the end of a file", result("tail -n 62 prices.py", code), "output of reading prices.py"],
  ["two files", result("cat prices.py cart.py", code), "output of reading prices.py, cart.py"],
  [
    "a read that its host has cut",
    result("cat prices.py", `${code}…900 tokens truncated…\n`),
    "output of reading prices.py",
  ],
])("where the lines of %s cannot be numbered, none are", async (_, subject, what) => {
  const count = subject.input.stdout.split("\n").length - 1;
  expect((await digestOf(subject)).lines).toEqual([
    `… old ${what} (1-${count})`,
    "some definitions: PriceTable round_half_up",
  ]);
});

test("a digest names no file that was missing or asked for after one, and quotes the complaint", async () => {
  const text = `${code}cat: cart.py: No such file or directory\n`;
  expect((await digestOf(result("cat prices.py && cat cart.py && cat tax.py", text))).lines).toEqual([
    "… old output of reading prices.py (1-63)",
    "some definitions: PriceTable round_half_up",
    "line 63: cat: cart.py: No such file or directory",
  ]);
});

test("a read among other commands is called a part of their output", async () => {
  const diff = "diff --git a/tax.py b/tax.py\n@@ -1 +1 @@\n-RATE = 1\n+RATE = 2\n";
  expect((await digestOf(result("git diff && cat prices.py", diff + code))).lines.slice(0, 2)).toEqual([
    "… old output, partly from reading prices.py (1-66)",
    "changed lines shown: tax.py +1 -1",
  ]);
});

test("a compiler's errors are not called matches", async () => {
  const errors = times(20, (at) => `cart/total.go:${at + 1}:7: undefined: ${prose(at, 1)}`);
  expect((await digestOf(result("go build ./... 2>&1 | head -40", errors.join("")))).lines.slice(1)).toEqual([
    "places named: cart/total.go 20",
    `line 1: ${errors[0].trim()}`,
  ]);
});

test.each([
  [
    "a.go",
    "func (c *Cart) Total() int {\ntype Cart struct {\n\tif total(x) {\nvar limit = 3",
    "Total:1 Cart:2 limit:4",
  ],
  [
    "a.ts",
    "export default async function load() {\nexport const LIMIT = 3;\n  private total(cart: Cart): number {\n  const inner = 1;\n  for (const a of b) {",
    "load:1 LIMIT:2 total:3",
  ],
  [
    "a.rs",
    "pub(crate) struct Cart<T> {\n    pub const fn total(&self) -> u32 {\n// a class of errors",
    "Cart:1 total:2",
  ],
  [
    "A.java",
    "public final class Cart {\n    public List<Item> items(int from) throws Failure {\n    } else if (a) {",
    "Cart:1 items:2",
  ],
  [
    "b.ts",
    "import {\n  type Cart,\n  type Item\n} from 'a';\nlet modal, title;\nlet container;",
    "modal:5 container:6",
  ],
  ["b.go", "type Remote struct {\n\tprotocol string\n}\ntype Cents int", "Remote:1 Cents:4"],
  ["a.rb", "module Shop\n  class Cart\n    def total\n", "Shop:1 Cart:2 total:3"],
])("the definitions of %s", async (name, text, expected) => {
  expect((await digestOf(result(`cat ${name}`, `${text}\n${prose(1, 40)}`))).lines[1]).toBe(
    `some definitions: ${expected}`,
  );
});

test("a document gives its headings, and a long list says that it is cut", async () => {
  const text = `# Prices\n${prose(1, 30)}\`\`\`sh\n# not one\n\`\`\`\n## Tax rules\n`;
  expect((await digestOf(result("cat prices.md", text))).lines[1]).toBe("headings: Prices:1 | Tax rules:35");
  const many = times(200, (at) => `def total_${at}():\n`).join("");
  expect((await digestOf(result("cat a.py", many))).lines[1]).toMatch(
    /^some definitions: total_0:1 .* and 1\d\d more$/,
  );
});

test("a search and a diff give their files with counts", async () => {
  const hits = prose(1, 30).replace(
    /.*\n/g,
    (line, at) => `src/shop/${at === 0 ? "tax" : "cart"}.py:${at + 1}:${line}`,
  );
  expect((await digestOf(result("rg -n total", hits))).lines).toEqual([
    "… old rg output (1-30)",
    "matches shown, in src/shop/: cart.py 29, tax.py 1",
  ]);
  const diff = `diff --git a/a.sql b/a.sql\n--- a/a.sql\n+++ b/a.sql\n@@ -1,2 +1,31 @@\n--- error: a comment\n kept\n${prose(2, 30).replace(/^(?=.)/gm, "+")}`;
  expect((await digestOf(result("git diff", diff))).lines).toEqual([
    "… old git output (1-36)",
    "changed lines shown: a.sql +30 -1",
  ]);
});

test("a run gives its error and its totals, each as the line that said it", async () => {
  const failed = `the error handler was set up\n\x1b[31merror: no rate for taxRegion\x1b[0m\n${prose(2, 20)}=== 1 failed, 3 passed ===\n`;
  expect((await digestOf(failing("pytest", failed), run("pytest", 3))).lines).toEqual([
    "… old pytest output, exit code 1 (1-23)",
    "line 2: error: no rate for taxRegion",
    "line 23: 1 failed, 3 passed",
  ]);
  const counts = `${prose(2, 20)} 5 pass\n 3 fail\n 13 expect() calls\nRan 8 tests across 1 files. [2.19s]\n`;
  expect((await digestOf(result("bun test | tail -30", counts), run("bun test", 3))).lines.slice(1)).toEqual([
    "line 22: 3 fail",
    "line 24: Ran 8 tests across 1 files. [2.19s]",
  ]);
  const twice = `${prose(2, 20)}4 passed, 2 errors in 0.27s\n..  [100%]\n2 passed in 0.39s\n`;
  expect((await digestOf(result("./check", twice), run("./check", 3))).lines.slice(1)).toEqual([
    "line 21: 4 passed, 2 errors in 0.27s",
    "line 23: 2 passed in 0.39s",
  ]);
  const suites = `test result: ok. 3 passed; 0 failed\n${prose(2, 20)}test result: ok. 0 passed; 0 failed\n`;
  expect((await digestOf(result("./check", suites))).lines[1]).toBe(
    "line 1, one of 2 like it: test result: ok. 3 passed; 0 failed",
  );
  const packages = `FAIL\tcart\t0.2s\n${prose(1, 20)}ok  \tprices\t0.1s\n`;
  expect((await digestOf(result("go test ./... | tail -30", packages))).lines.slice(1)).toEqual([
    "line 1: FAIL cart 0.2s",
  ]);
});

test.each([
  [
    "a list of orders",
    "./orders",
    times(40, (at) => `${1172 + at} ${at % 3 ? "shipped" : "failed"} ${at * 91} depot${at % 7}\n`).join(""),
  ],
  ["a log of commits", "git log --oneline", `${prose(1, 30)}1a2b3c4 Fix: the first error\n${prose(2, 4)}`],
  ["a run that passed", "./check", `Error: provoked by a test\n${prose(1, 30)}Shell cwd was reset\n`],
])("nothing is quoted from %s", async (_, command, stdout) => {
  expect((await digestOf(result(command, stdout))).lines).toHaveLength(1);
});

test.each([
  [result("cd app && go vet && go test | tail -60", prose(1, 60)), "go output"],
  [result("ls shop; echo orders; grep -r total shop", prose(1, 60)), "output"],
  [result("gofmt -l . && go test ./...", prose(1, 60)), "output"],
  [result("pith show p123456789012345", prose(1, 600)), "fetched text"],
])("a digest calls the text no more than it was: %#", async (subject, what) => {
  expect((await digestOf(subject)).lines[0]).toMatch(`… old ${what} (1-60`);
});

test("only a batch's first footer tells how to fetch a part, and no digest is compacted again", async () => {
  const results = await after([result("./one", prose(1, 60)), result("./two", prose(2, 60))]);
  const [first, second] = results.map(({ view }) => view);
  expect([first.footer, second.footer]).toEqual([
    `[to expand: pith show ${first.id} RANGE or --grep RE]`,
    `[pith show ${second.id}]`,
  ]);
  const again = await createCompactor({ store: results.store }).compact({ stdout: `${prose(1, 30)}${second.text}` });
  expect(again.report.passed).toBe("already-compacted");
});

test("a shortened call's result gives the real size of the change, and how to fetch the rest", async () => {
  const file_path = "/srv/harbour/docs/$&.md";
  const content = `# Berths\n\nEach berth takes one ship at a time, by day.\n\n${prose(1, 90)}`;
  const results = await after([tool("Write", { file_path, content }, `Created ${file_path}`)]);
  const [{ view, args }] = results;
  expect(args).toEqual({ file_path, content: "# Berths\n\nEach berth takes one ship at a time, by day.\n" });
  expect(view.body).toBe("Created …/$&.md\n… old call, shown cut short: it wrote 94 lines\nheadings: Berths:1\n");
  expect(String(await retrieve(results.store, view.id))).toBe(content);
});

test("a call that failed stays whole", async () => {
  const content = `First line of it, which is long enough to stand alone.\n\n${prose(1, 90)}`;
  const [{ args }] = await after([
    tool("Write", { file_path: "a.md", content }, "<tool_use_error>File has not been read yet."),
  ]);
  expect(args).toBeUndefined();
});

test("an old brief keeps its first paragraphs, and its answer its headings or else its first line", async () => {
  const opening = `${"Find where a cart's total is rounded. ".repeat(6).trim()}`;
  const ask = (answer) => tool("Agent", { description: "Look", prompt: `${opening}\n\n${prose(1, 90)}` }, answer);
  const answers = [`## Rounding\n${prose(2, 90)}## Verdict: twice\n`, `It is rounded twice.\n${prose(3, 90)}`];
  const [headed, plain] = await after(answers.map(ask), { replies: 24 });
  expect(headed.args).toEqual({ description: "Look", prompt: opening });
  expect(headed.view.text).toMatch(
    /^… old output \(1-92\)\nheadings: Rounding:1 \| Verdict: twice:92\n\[.+\]\n… old call, shown cut short: it gave a brief of 92 lines\n/,
  );
  expect(plain.view.text).toMatch(/^… old output \(1-91\)\nline 1: It is rounded twice.\n/);
});

test.each([
  ["git rebase main 2>&1 | tail -40", "CONFLICT (content): Merge conflict in go.mod"],
  ["git commit -m Mend 2>&1 | tail -40", "ruff format..............................Failed"],
  ["cargo doc 2>&1 | head -40", "error: unresolved link to `Cart`"],
])("an error is quoted where a pipe has hidden the exit code: %s", async (command, error) => {
  const text = `${prose(1, 10)}${error}\n${prose(2, 20)}`;
  expect((await digestOf(result(command, text))).lines.slice(1)).toEqual([`line 11: ${error}`]);
  const passed = await digestOf(result(command, `${text}12 passed in 0.39s\n`));
  expect(passed.lines.slice(1)).toEqual(["line 32: 12 passed in 0.39s"]);
});
