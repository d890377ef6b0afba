import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runResultSchema } from "@pith/fixture-schema/zod";
import { expect, test } from "vitest";
import { printing, project } from "./project.js";

const mixed = {
  "fixtures/a.json": { cases: ["one", "two", "three"].map((name) => ({ name, command: "true" })) },
  "fixtures/b.json": { name: '<b> & "c"', ...printing("\x1b[2J]]>\n", { stdout: ["plain"] }) },
  "fixtures/c.json": "{ not json",
  "fixtures/d.json": { command: "false", skip: "needs a printer" },
};

test("text, JSON, JUnit and the ledger agree on the counts", async () => {
  const own = project(mixed);
  const text = await own.cli("test", "--record", "ledger.jsonl");
  const json = await own.cli("test", "--format", "json");
  const junit = await own.cli("test", "--format", "junit");
  expect([text.code, json.code, junit.code]).toEqual([1, 1, 1]);

  const { passed, failed, skipped, cases } = runResultSchema.parse(JSON.parse(json.stdout));
  expect([passed, failed, skipped, cases.length]).toEqual([3, 2, 1, 6]);
  expect(text.stdout).toContain(`\n${passed} passed, ${failed} failed, ${skipped} skipped in `);
  expect(junit.stdout).toContain(`name="pith-harness" tests="6" failures="${failed}" errors="0" skipped="${skipped}"`);
  expect(JSON.parse(own.read("ledger.jsonl"))).toMatchObject({ version: 1, passed, failed, skipped });
});

test("text shows diffs and reasons, and a program's output stays text in every format", async () => {
  const own = project(mixed);
  const { stdout } = await own.cli("test");
  expect(stdout).toContain("  -plain\n  +\\u001b[2J]]>\n");
  expect(stdout).toContain("SKIP fixtures/d.json: needs a printer");
  expect(stdout).toContain("fixtures/c.json: is not valid JSON");
  const junit = (await own.cli("test", "--format", "junit")).stdout;
  expect(junit).toContain("&#60;b&#62; &#38; &#34;c&#34;");
  expect(junit).not.toMatch(/\x1b|]]>/);
});

test("filters pick cases, and a run of nothing fails", async () => {
  const own = project({ ...mixed, "empty/notes.txt": "" });
  expect(await own.cli("test", "--filter", "> t")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^2 passed/),
  });
  for (const args of [
    ["--filter", "absent"],
    ["empty"],
    ["fixtures/d.json"],
    ["fixtures/a.json", "--kind", "golden"],
  ]) {
    expect(await own.cli("test", ...args)).toMatchObject({ code: 1, stdout: expect.stringContaining("No case ran.") });
  }
});

test("JSON of no known kind fails unless it is ignored", async () => {
  const own = project({ "a.json": { command: "true" }, "payloads/b.json": [1], "package.json": {} });
  expect(await own.failures()).toEqual([expect.stringContaining("payloads/b.json: is not a fixture of a known kind")]);
  own.write("pith-harness.json", { ignore: ["payloads"] });
  expect(await own.failures()).toEqual([]);
  expect(await own.failures({}, ["payloads/b.json"])).toHaveLength(1);
});

test("cases run at the same time, and are reported in order", async () => {
  const own = project();
  const meet = (mine, other) => ({
    command: "sh",
    args: ["-c", `touch ${own.cwd}/${mine}; until [ -e ${own.cwd}/${other} ]; do sleep 0.05; done`],
  });
  own.write("a.json", meet("a", "b"));
  own.write("b.json", meet("b", "a"));
  const { cases } = await own.run({ jobs: 2 });
  expect(cases.map(({ name, status }) => `${name} ${status}`)).toEqual(["a.json passed", "b.json passed"]);
});

test("fixtures run as vitest tests, and merge reads vitest's real JSON", async () => {
  const at = (path) => fileURLToPath(new URL(path, import.meta.url));
  const register = `import { registerFixtures } from ${JSON.stringify(at("../dist/vitest.js"))};`;
  const own = project({
    ...mixed,
    "fixtures.test.mjs": `${register} await registerFixtures("fixtures");`,
    "nothing.test.mjs": `${register} await registerFixtures("fixtures", { filters: ["absent"] });`,
    "broken.test.mjs": 'throw new Error("cannot load")',
  });
  symlinkSync(at("../../../node_modules"), join(own.cwd, "node_modules"));
  const args = [at("../../../node_modules/vitest/vitest.mjs"), "run", "--reporter=json", "--outputFile=vitest.json"];
  expect(spawnSync(process.execPath, args, { cwd: own.cwd }).status).toBe(1);
  own.write("harness.json", (await own.cli("test", "fixtures/a.json", "--format", "json")).stdout);

  const merged = await own.cli("merge", "vitest.json", "harness.json", "crashed.json", "--record", "ledger.jsonl");
  expect(merged.code).toBe(1);
  for (const part of ["cannot load", "-plain", "No case ran.", "FAIL crashed.json", "6 passed, 5 failed, 1 skipped"]) {
    expect(merged.stdout).toContain(part);
  }
  expect(JSON.parse(own.read("ledger.jsonl"))).toMatchObject({ suite: "all", passed: 6, failed: 5, skipped: 1 });
});
