import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { recorderIn } from "@pith/adapters/stats";
import { inspectionSchema } from "@pith/fixture-schema/zod";
import { openPith } from "@pith/router-policy/setup";
import { expect, test } from "vitest";
import { fetchFirst, passingRun, read, turns, work } from "../../adapters/test/billed-work.js";
import { source } from "../../adapters/test/requests/claude.js";
import { runPith, scratch } from "./run-pith.js";

async function machine() {
  const home = scratch();
  const { compactor, stats } = await openPith({ env: { PITH_HOME: home }, cwd: home });
  const pith = (...args) => runPith(args, { home });
  return {
    home,
    pith,
    json: async (...args) => JSON.parse((await pith(...args, "--format", "json")).stdout),
    converse: (replies, host = "claude-code", project = "/app") =>
      work(replies, { compactor, origin: { host, project }, ...recorderIn(stats, host) }),
  };
}

const blocksIn = (text, type) =>
  JSON.parse(text)
    .messages.flatMap(({ content }) => content)
    .filter((block) => block.type === type);

test("shows exactly what each request held in place of its results and calls", async () => {
  const { pith, json, converse } = await machine();
  const write = ["Write", { file_path: "/app/new.py", content: source(77) }, "Written."];
  const replies = [...turns(3).toSpliced(1, 0, [write]), fetchFirst, [read(2)]];
  const { sent } = await converse(replies);
  const { requests, bill } = inspectionSchema.parse(await json("inspect", "last"));
  const { stdout } = await pith("inspect", "last");
  const calls = replies.flatMap((reply) => (typeof reply === "function" ? reply(sent.at(-1)) : reply));
  const [texts, inputs] = [[], []];
  for (const { number, results, batches } of requests) {
    for (const { result, text, args } of [...results, ...batches.flatMap(({ digests }) => digests)]) {
      [texts[result - 1], inputs[result - 1]] = [text ?? calls[result - 1][2], args ?? calls[result - 1][1]];
      if (text) expect(stdout).toContain(`┌─ The model got\n${text.replace(/\n$/, "")}\n└─\n`);
    }
    expect(blocksIn(sent[number - 1], "tool_result").map(({ content }) => content)).toEqual(texts);
    expect(blocksIn(sent[number - 1], "tool_use").map(({ input }) => input)).toEqual(inputs);
  }
  expect(requests).toHaveLength(sent.length - 1);
  expect(inputs[1]).not.toEqual(write[1]);
  for (const original of [source(0), source(77), passingRun("part 4")[2]]) expect(stdout).toContain(original);
  expect(stdout).toMatch(/^Batch of \d+ results, because later requests will save more.* for about \$0\.\d+\.$/m);
  expect(stdout).toMatch(/^Result \d+, `pith show p\d+`: a fetch of about/m);
  expect(stdout).toMatch(/`cat src\/part2.py`: .* It reads again what result 4 held/);
  for (const { dollars, batches } of requests) for (const batch of batches) expect(batch.dollars).toBeLessThan(dollars);
  expect(bill).toEqual((await json("stats")).bill.total);
  expect((await pith("inspect", "last", "--no-originals")).stdout).not.toContain(source(1));
  expect((await json("inspect", "last", "--request", "6")).requests).toMatchObject([{ number: 6 }]);
});

test("lists conversations by host, project and time, and finds one by the start of its id", async () => {
  const { home, pith, json, converse } = await machine();
  expect(await pith("inspect")).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("No conv") });
  await converse([[read(1)]], "codex", "/app/api");
  await converse([[read(2)], [read(3)]], "pi", "/apple");
  const [, id] =
    /^Conversation .*\n(\w{8}) +\d{4}-\d\d-\d\d \d\d:\d\d +pi +\/apple +3 +\$.*\n.* codex +\/app\/api +2 /.exec(
      (await pith("inspect")).stdout,
    );
  writeFileSync(join(home, `store/v1/journal-${id.padEnd(32, "0")}`), '[1,"another kind of log"]\n');
  for (const filter of ["--host=codex", "--project=/app"])
    expect(await json("inspect", filter)).toMatchObject([{ host: "codex" }]);
  expect(await json("inspect", id.toUpperCase())).toMatchObject({ host: "pi", length: 3 });
  for (const args of [["zz"], [id, "--request", "9"], [id, "--branch", "2"]])
    expect(await pith("inspect", ...args)).toMatchObject({ code: 1, stdout: "" });
  for (const args of [
    ["--html", "a.html"],
    [id, "--html", "a.jsonl"],
    [id, id],
  ])
    expect((await pith("inspect", ...args)).code).toBe(2);
});

test("shows each branch of a fork, past a torn line, and says which originals are gone", async () => {
  const { home, pith, json, converse } = await machine();
  await converse([[passingRun()], [read(1)]]);
  await converse([[passingRun()], [read(2)]]);
  const folder = join(home, "store/v1");
  for (const name of readdirSync(folder).filter((name) => /^(journal|p\d)/.test(name)))
    appendFileSync(join(folder, name), '{"v":1,"af');
  const lastCall = async (...args) => (await json("inspect", "last", ...args)).requests.at(-1).results[0].call;
  expect([await lastCall(), await lastCall("--branch", "2")]).toEqual(["cat src/part2.py", "cat src/part1.py"]);
  expect((await pith("inspect", "last")).stdout).toMatch(/2 branches.*The original, p\d+, has left the store/s);
});

test("shows a view that was made before the request beside its original too", async () => {
  const { home, json, converse } = await machine();
  const [name, input, stdin] = passingRun();
  const { stdout: text } = await runPith(["reduce", "--command", input.command], { home, stdin });
  await converse([[[name, input, text]]]);
  const [{ results }] = (await json("inspect", "last")).requests;
  expect(results).toMatchObject([{ kind: "view", text, originals: [{ text: stdin }] }]);
});

test("a tool's control characters do not reach the terminal, and the page is private", async () => {
  const { home, pith, converse } = await machine();
  await converse([[passingRun("\x1b]0;owned\x07")]]);
  expect((await pith("inspect", "last")).stdout).toContain("\\u001b]0;owned\\u0007");
  const page = join(home, "page.html");
  writeFileSync(page, "old", { mode: 0o644 });
  expect(await pith("inspect", "last", "--html", "page.html")).toMatchObject({ code: 0, stdout: "" });
  expect(readFileSync(page, "utf8")).toContain("test_199 PASSED");
  expect(statSync(page).mode & 0o777).toBe(0o600);
});
