import { MemoryStore, retrieve } from "@pith/ccr-cache";
import { expect, test } from "vitest";
import { createCompactor, modelOf } from "../src/index.js";
import { prose, result } from "./histories.js";

const store = new MemoryStore();
const compactor = (options = {}) => createCompactor({ store, ...options });
const reply = (chars = 400) => ({ role: "assistant", chars });
const tool = (toolName, args, stdout) => ({ role: "tool", input: { toolName, args, stdout }, call: args });
const read = (file_path, seed, more = {}) => tool("Read", { file_path, ...more }, prose(seed, 60));
const edit = (file_path) => tool("Edit", { file_path, old_string: "a", new_string: "b" }, "Updated.");
const run = (command, seed, exitCode = 0) => ({ role: "tool", input: { command, stdout: prose(seed, 40), exitCode } });
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const isRetired = ({ view }) => view.report.family === "retired";

/** The edit of `subject`, then 40 replies with a large output and `beside` each, as the user's next turn starts. */
async function after(subject, beside = (_at) => []) {
  const filler = times(40, (at) => [reply(), result(`./job ${at}`, prose(1000 + at, 150)), ...beside(at)]);
  const items = [...subject.flatMap((item) => [reply(), item]), ...filler.flat(), reply(), { role: "user", chars: 20 }];
  const { results, report } = await compactor().editHistory(items, { bindsReasoning: true });
  expect(report.batches).toBe(1);
  return results;
}

test.each([
  ["old output", [run("make", 1)], [true]],
  ["a file that was left alone", [read("a.py", 1)], [true]],
  ["a failure that was not run again", [run("pytest a", 1, 1), run("pytest b", 2)], [false, true]],
  ["a failure in a line that also reads", [run("sed -n 1,9p a.py && pytest", 1, 1)], [false]],
  ["a failure's earlier run", [run("pytest a", 1, 1), run("pytest a 2>&1 | tail -50", 2, 1)], [true, false]],
  ["a failure that a wider run has passed", [run("pytest a -x", 1, 1), run("pytest", 2)], [true, true]],
  ["a failure whose code a pipe hid", [result("go test | tail", `${prose(1, 40)}FAIL\tcart\t0.2s\n`)], [false]],
  [
    "instructions and plans",
    [read("AGENTS.md", 1), run("cat .claude/skills/ship/SKILL.md", 2), read("docs/plan.md", 3)],
    [false, false, false],
  ],
  ["a plan's older copy", [read("PLAN.md", 1), read("PLAN.md", 2)], [true, false]],
  [
    "answers",
    ["Agent", "subagent", "Skill", "wait_agent", "AskUserQuestion", "ExitPlanMode", "TodoWrite"].map((name, at) =>
      tool(name, {}, prose(at, 60)),
    ),
    Array(7).fill(false),
  ],
])("whether it goes: %s", async (_, subject, expected) => {
  expect((await after(subject)).slice(0, subject.length).map(isRetired)).toEqual(expected);
});

test("the last three replies' results stay", async () => {
  expect((await after([])).slice(-3).map(isRetired)).toEqual([true, false, false]);
});

test("a file in use stays in its latest copy, and an error or a note is no copy", async () => {
  const subject = [
    read("/app/a.py", 1),
    read("/app/a.py", 2),
    tool("Read", { file_path: "/app/a.py" }, "File unchanged."),
    read("/app/b.py", 3),
  ];
  const results = await after(subject, (at) => (at % 6 === 0 ? [edit("/app/a.py")] : []));
  expect(results.slice(0, 4).map(isRetired)).toEqual([true, false, false, true]);
});

test("a file that the user has just named stays", async () => {
  const items = [
    reply(),
    read("a.py", 1),
    read("b.py", 2),
    ...times(30, (at) => [reply(), result("./job", prose(10 + at, 150))]).flat(),
    reply(),
  ];
  const { results } = await compactor().editHistory([...items, { role: "user", chars: 20, text: "Now fix b.py." }], {
    bindsReasoning: true,
  });
  expect(results.slice(0, 2).map(isRetired)).toEqual([true, false]);
});

test("a digest says what the text was, how it ended, its names and how to fetch it", async () => {
  const code = `class PriceTable:\n${prose(1, 60)}def round_half_up(cents):\n`;
  const failed = `\x1b[31merror: no rate for taxRegion\x1b[0m\n${prose(2, 20)}=== 1 failed, 3 passed ===\n`;
  const subject = [
    tool("Read", { file_path: "/app/prices.py" }, code),
    { role: "tool", input: { command: "pytest", stdout: failed, exitCode: 1 } },
    run("pytest", 3),
  ];
  const [file, failure] = (await after(subject)).map(({ view }) => view);
  expect(file.text).toBe(
    `… old read of prices.py (1-62)\nsome names: PriceTable round_half_up\n[to expand: pith show ${file.id}]`,
  );
  expect(failure.text).toBe(
    `… old pytest output, exit code 1 (1-22)\nfailure: error: no rate for taxRegion\nended: 1 failed, 3 passed\n[to expand: pith show ${failure.id}]`,
  );
  expect(String(await retrieve(store, file.id, { range: "62" }))).toBe("def round_half_up(cents):\n");
  expect((await compactor().compact({ stdout: `${prose(1, 30)}${failure.text}` })).report.passed).toBe(
    "already-compacted",
  );
});

test.each([
  [read("/app/a.md", 1, { offset: 216, limit: 60 }), "excerpt of a.md"],
  [result("cd app && go vet && go test | tail -60", prose(1, 60)), "go output"],
  [result("gofmt -l . && go test ./...", prose(1, 60)), "output"],
  [result("pith show p123456789012345", prose(1, 60)), "fetched text"],
])("a digest calls the text no more than it was: %#", async (subject, what) => {
  const [{ view }] = await after([subject]);
  expect(view.text.split("\n")[0]).toBe(`… old ${what} (1-60)`);
});

test("the first long digest of a batch tells how to fetch a part", async () => {
  const results = await after([result("./short", prose(1, 12)), result("./long", prose(2, 200))]);
  const telling = results.flatMap(({ view }, at) => (isRetired({ view }) && view.footer.includes("RANGE") ? [at] : []));
  expect(telling).toEqual([1]);
});

test("a digest names a commit, and no checksum", async () => {
  const text = `at 4f9c2e1 sum 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822c key dGhlIHRpZGU4aXM3aW4y sha256_of_body\n${prose(1, 60)}`;
  const [{ view }] = await after([result("./release", text)]);
  expect(view.text).toContain("\nsome names: 4f9c2e1 sha256_of_body\n");
});

test("a retired edit's answer leaves the folders to its call", async () => {
  const file_path = "/srv/harbour/docs/$&.md";
  const [{ view, args }] = await after([tool("Write", { file_path, content: prose(1, 60) }, `Created ${file_path}`)]);
  expect([args.file_path, view.text.split("\n")[0]]).toEqual([file_path, "Created …/$&.md"]);
});

test("a digest does not pass a last line off as the verdict", async () => {
  const packages = `FAIL\tcart\t0.2s\n${prose(1, 20)}ok  \tprices\t0.1s\n`;
  const diff = `diff --git a/a b/a\n${prose(2, 20)}+error: none\n`;
  const [tests, changes] = await after([result("go test ./... | tail -30", packages), result("git diff", diff)]);
  expect(tests.view.text).toContain("\none line: FAIL cart 0.2s\nlast line: ok prices 0.1s\n");
  expect(changes.view.body).toBe("… old git output (1-22)");
});

test("a shortened call holds only the model's own text, and its result says how to fetch the rest", async () => {
  const content = prose(1, 60);
  const [{ view, args }] = await after([tool("Write", { file_path: "a.md", content }, "File created.")]);
  expect(args).toEqual({ file_path: "a.md", content: content.split("\n")[0] });
  expect(view.text).toMatch(/^File created\.\n… old call, sent in full but shown cut short\n\[to expand: .*\]$/);
  expect(String(await retrieve(store, view.id))).toBe(content);
});

/** What 80 requests pay for their input, and the replies at which an earlier result changed. */
async function play(options, step, request = {}) {
  const pith = compactor(options);
  const items = [];
  const batches = [];
  let [paid, cached] = [0, 0];
  for (let at = 0; at < 80; at++) {
    items.push(...step(at));
    const { tokens, rewrittenTokens, readPrice, writePrice } = (await pith.editHistory(items, request)).report;
    if (rewrittenTokens > 0) batches.push(at);
    const held = rewrittenTokens > 0 ? 0 : cached;
    paid += held * readPrice + (tokens - held) * writePrice;
    cached = tokens;
  }
  return { paid, batches };
}

test.each([
  [1, {}],
  [4, {}],
  [1, { model: "claude-opus-5-5" }],
  [1, { model: "claude-fable-5-2", cachesForAnHour: true }],
])("with a large read every %i replies and %j, batches are rare and do not raise the bill", async (gap, request) => {
  const step = (at) => [reply(), result(`cat part${at}.md`, prose(at, at % gap ? 1 : 100))];
  const [on, off] = [await play({}, step, request), await play({ retireOldResults: false }, step, request)];
  expect(off.batches).toEqual([]);
  expect(on.batches.length).toBeLessThan(5);
  expect(on.paid).toBeLessThanOrEqual(off.paid * (request.model ? 1 : 0.95));
});

test("results that would cost more to retire than to keep stay, until the window is nearly full", async () => {
  const step = (at) => [reply(4000), result(`cat part${at}.md`, prose(at, 15))];
  expect((await play({}, step)).batches).toEqual([]);
  const [first, ...later] = (await play({ models: { local: { window: 120_000 } } }, step, { model: "local-7b-chat" }))
    .batches;
  expect(first).toBeGreaterThan(55);
  expect(later.length).toBeLessThan(2);
});

test.each([
  ["the light profile", { profile: "light" }],
  ["a failing store", { store: { put: () => Promise.reject(new Error("full")) } }],
])("nothing is retired with %s", async (_, options) => {
  expect((await play(options, (at) => [reply(), result("./job", prose(at, 100))])).batches).toEqual([]);
});

test("when a store has lost an original and cannot take it again, the history goes whole", async () => {
  const lossy = new MemoryStore();
  const pith = compactor({ store: lossy });
  const items = times(40, (at) => [reply(), result("./job", prose(at, 100))]).flat();
  expect((await pith.editHistory(items)).results.some(isRetired)).toBe(true);
  await lossy.purge();
  lossy.put = () => Promise.reject(new Error("full"));
  expect((await pith.compactHistory(items)).map(({ text }) => text)).toEqual(times(40, (at) => prose(at, 100)));
});

test.each([
  ["claude-opus-5-5", { input: 4, cacheRead: 0.2, cacheWrite: 5, cacheWriteForAnHour: 8, window: 1e6, isPriced: true }],
  ["anthropic/Claude-Opus-5.5", { input: 4, isPriced: true }],
  ["claude-opus-5", { input: 5 }],
  ["claude-haiku-4-5-20251001", { input: 1, window: 200_000, isPriced: true }],
  ["claude-opus-5-9", { cacheRead: 0.2, window: 1e6, isPriced: false }],
  ["gpt-5.4-mini", { input: 0.75, cacheWrite: 0.75 }],
  ["gpt-4o", { input: 1, window: 200_000, isPriced: false }],
])("the model %s", (name, expected) => {
  expect(modelOf(name)).toMatchObject(expected);
});

test("the config's prices win, and the others keep their proportion", () => {
  const models = { "opus-5.5": { input: 2, cacheRead: 0.05 } };
  expect(modelOf("claude-opus-5-5", models)).toMatchObject({ input: 2, cacheRead: 0.05, cacheWrite: 2.5, output: 10 });
});
