import { expect, test } from "vitest";
import { project } from "./project.js";

const block = (info, ...lines) => [`\`\`\`${info}`, ...lines, "```", ""].join("\n");
const consoleBlock = (...lines) => block("console", ...lines);

test("a document is followed from top to bottom, in one terminal", async () => {
  const page = [
    block("text file=sub/a.txt", "{{name}}"),
    consoleBlock(
      "$ cd sub && export WHO='a b'",
      "$ cat a.txt",
      "{{name}}",
      "",
      "$ echo $WHO; pwd >&2",
      "a b",
      "{{cwd}}/sub",
    ),
    block(
      "console copy=input",
      "$ seq 5 |",
      "> sed 's/$/ ms/'",
      "1 [..]",
      "...",
      "{{int}} ms",
      "$ (cat ../b.json; exit 3)",
      "? 3",
      "{}",
    ),
    block("console ignore", "$ false"),
    `<!--\n${consoleBlock("$ false")}-->\n`,
    block("sh", "false"),
    consoleBlock("$ false", "? failed "),
  ].join("\n");
  for (const text of [page, `\uFEFF${page.replaceAll("\n", "\r\n")}`]) {
    const own = project({ "guide.md": text, "input/b.json": "{}", "prose.md": "# No commands" });
    expect(await own.run()).toMatchObject({ passed: 1, failed: 0, cases: [{ name: "guide.md", kind: "markdown" }] });
  }
});

test.each([
  [consoleBlock("$ echo a", "b"), "line 2 ($ echo a): the output differs"],
  [consoleBlock("$ echo a"), "the output differs"],
  [consoleBlock("$ echo 'a '", "a"), "the output differs"],
  [consoleBlock("$ echo why; false", "why"), "exit code 1, expected 0\nstdout was:\n| why"],
  [consoleBlock("$ true", "? failed"), "exit code 0, expected nonzero"],
  [consoleBlock("$ set -o pipefail", "$ false | cat"), "exit code 1, expected 0"],
  [consoleBlock("$ set -e", "$ false; echo on", "on"), "exit code 1, expected 0"],
  [consoleBlock("$ exit 3", "? 3", "$ true"), "line 4 ($ true): the command before this one ended the shell"],
  [consoleBlock("$ set -u", "$ echo $NONE", "? failed", "...", "$ true"), "ended the shell"],
  [consoleBlock("$ kill -KILL 0"), "the shell was killed"],
  [consoleBlock("$ true &&"), "syntax error"],
  [consoleBlock("$ echo 'a"), "unexpected EOF"],
  [consoleBlock("$ yes"), "printed more than 64 MB"],
  ...["Console", "shell-session", "ShellSession", "sh-session", "bash session", "{.console}", "console{1}"].map(
    (info) => [block(info, "$ echo a", "b"), "the output differs"],
  ),
  [consoleBlock("echo a"), 'line 2: expected "$ "'],
  [block("js file=../a.js", ""), "file must be a relative path"],
  [block("js", "throw new Error('stale')"), "line 1: exit code 1"],
])("%j fails", async (page, message) => {
  const own = project({ "guide.md": page, "pith-harness.json": { blocks: { js: ["node", "-e"] } } });
  expect(await own.failures()).toEqual([expect.stringContaining(message)]);
});

test("a block that looks like a session and is not marked as one is reported", async () => {
  const blocks = ["bash", "", "sh ignore", "php"].map((info) => block(info, "$ false"));
  const { cases } = await project({ "guide.md": `${blocks.join("")}\n    $ false\n` }).run();
  expect(cases.map(({ name, status }) => `${status} ${name}`)).toEqual(
    [1, 4, 14].map((line) => `skipped guide.md > line ${line}`),
  );
});

test("the shell's exit trap runs, its jobs do not hold it up, and a timeout shows the output so far", async () => {
  const own = project({ "slow.md": consoleBlock("$ echo begun; sleep 60") });
  own.write("guide.md", consoleBlock(`$ trap 'echo bye > ${own.cwd}/left' EXIT`, "$ sleep 600 &"));
  expect(await own.failures({}, ["guide.md"])).toEqual([]);
  expect(own.read("left")).toBe("bye\n");
  own.write("guide.md", consoleBlock(`$ trap 'echo failed > ${own.cwd}/left' EXIT`, "$ false"));
  expect(await own.failures({}, ["guide.md"])).toHaveLength(1);
  expect(own.read("left")).toBe("failed\n");
  expect(await own.failures({ timeoutMs: 2000 }, ["slow.md"])).toEqual([
    expect.stringContaining("so far was:\n| begun"),
  ]);
});

test("a README runs only when it is named", async () => {
  const own = project({ "README.md": consoleBlock("$ true") });
  expect((await own.run()).cases).toEqual([]);
  expect(await own.run({}, ["README.md"])).toMatchObject({ passed: 1 });
});

test("--update rewrites outputs in place, and keeps wildcards, margins and line ends", async () => {
  const page = (first, second) =>
    `1. Step\n\n${consoleBlock("$ echo v2; echo in 5 ms", ...first, "in [..] ms", "", "$ echo '$ x'", ...second).replace(/^(?=.)/gm, "   ")}`.replaceAll(
      "\n",
      "\r\n",
    );
  const own = project({ "guide.md": page(["v1", "gone"], []) });
  expect(await own.failures({ update: true })).toEqual([]);
  expect(own.read("guide.md")).toBe(page(["v2"], ["\\$ x"]));
  expect(await own.failures()).toEqual([]);
});

test("--update keeps as text what a program prints that looks like a wildcard or a prompt", async () => {
  const printed = ["...", "a [..] b", "? 3", "$ x", "> y", "```", "\\...", "[\\..]", "C:\\dir"];
  const own = project({
    "guide.md": block("console copy=in", "$ cat out.txt"),
    "in/out.txt": `${printed.join("\n")}\n`,
  });
  expect(await own.failures({ update: true })).toEqual([]);
  expect(await own.failures()).toEqual([]);
  for (const at of printed.keys()) {
    own.write("in/out.txt", `${printed.with(at, `a WRONG b${printed[at].replace("a [..] b", "")}`).join("\n")}\n`);
    expect(await own.failures(), printed[at]).toHaveLength(1);
  }
});

test("a document has the data folder of its name", async () => {
  const own = project({
    "pith-harness.json": { data: { variable: "D", entries: ["s"] } },
    "data/guide/s": "set\n",
    "guide.md": consoleBlock("$ cat $D/s", "set"),
  });
  expect(await own.failures()).toEqual([]);
  own.write("guide.json", JSON.stringify({ command: "true" }));
  expect(await own.failures()).toEqual([expect.stringContaining("claimed by more than one test")]);
});

test("a document may add to, but not write over, the folder that the config names as cwd", async () => {
  const own = project({
    "pith-harness.json": { cwd: "." },
    "main.rs": "mine",
    "guide.md": `\`\`\`rust file=main.rs\nsample\n\`\`\`\n${consoleBlock("$ true")}`,
  });
  const { cases } = await own.run({}, ["guide.md"]);
  expect(cases[0].error.code).toBe("shared-folder");
  expect(own.read("main.rs")).toBe("mine");
  own.write("guide.md", block("rust file=new.rs", "sample") + consoleBlock("$ cat new.rs", "sample"));
  for (const _ of ["first", "again"]) expect(await own.failures({}, ["guide.md"])).toEqual([]);
});
