import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { runPith, scratch } from "./run-pith.js";

const OUTPUT = `${"waiting for the lock\n".repeat(300)}error: gave up\n`;
const idIn = (text: string) => /p\d{15}/.exec(text)![0];

test("bytes that are not UTF-8 come back unchanged", async () => {
  const home = scratch();
  const stdin = Buffer.concat([Buffer.from(OUTPUT), Buffer.from([0xe9, 0xff, 0x0d, 0x0a])]);
  const view = await runPith(["reduce"], { home, stdin });
  expect((await runPith(["show", idIn(view.stdout)], { home })).bytes).toEqual(stdin);
  expect((await runPith(["reduce", "--command", "cat notes.txt"], { stdin })).bytes).toEqual(stdin);
  const binary = Buffer.from(Array.from({ length: 5000 }, (_, at) => at % 256));
  expect((await runPith(["reduce"], { stdin: binary })).bytes).toEqual(binary);
});

test("a view of a view is the same view", async () => {
  const { stdout } = await runPith(["reduce"], { stdin: OUTPUT });
  expect((await runPith(["reduce"], { stdin: stdout })).stdout).toBe(stdout);
});

test.for([{ directory: "config.json/store" }, { url: "redis://127.0.0.1:port" }])(
  "nothing is folded when the store %o fails",
  async (store) => {
    const home = scratch();
    writeFileSync(join(home, "config.json"), JSON.stringify({ store }));
    const result = await runPith(["reduce", "--explain"], { home, stdin: OUTPUT });
    expect(result).toMatchObject({ code: 0, stdout: OUTPUT, stderr: expect.stringContaining("store-failed") });
  },
);

test.for([
  ["process.exit(3)", "ended with exit code 3"],
  ["console.log('a secret')", "reply: is not valid JSON"],
  [`console.log('{"plan":[{"kind":"fold","from":0,"to":2}]}')`, "reply: plan.*label.*"],
])("a plugin that runs %s is named, with the cause", async ([script, cause]) => {
  const home = scratch();
  const argv = [process.execPath, "-e", script];
  const manifest = { exec: { linux: argv, macos: argv, windows: argv }, timeoutMs: 10_000 };
  mkdirSync(join(home, "plugins/acme/tidy/1"), { recursive: true });
  writeFileSync(join(home, "plugins/acme/tidy/1/manifest.json"), JSON.stringify(manifest));
  const { stdout, stderr } = await runPith(["reduce"], { home, stdin: OUTPUT });
  expect(stdout).toContain("repeated lines");
  expect(stderr).toMatch(new RegExp(`^pith: passed over acme/tidy: The plugin\\S* ${cause}\n$`));
});

test("--explain names a rule and a plugin that are loaded and fold nothing, and a broken one as the only cause", async () => {
  const home = scratch();
  const write = (path, value) => {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), JSON.stringify(value));
  };
  const explain = async () =>
    (await runPith(["reduce", "--explain", "--command", "./bin/thumbs"], { home, stdin: OUTPUT })).stderr;
  write("rules/a.json", { id: "media/thumbs", family: "media", match: { argv0: ["thmubs"] } });
  write("plugins/acme/tidy/1/manifest.json", {
    programs: ["other"],
    exec: { linux: ["x"], macos: ["x"], windows: ["x"] },
  });
  expect(await explain()).toMatch(/folded nothing: media\/thumbs, acme\/tidy\n.*main program is thumbs\n$/);

  write("plugins/acme/tidy/1/manifest.json", { exec: ["x"] });
  expect(await explain()).toMatch(/^pith: output passes unchanged until this is fixed: .*manifest.json: exec.*\n$/);
  const { code, stdout } = await runPith(["verify", "--rules"], { home });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^error set-up: .*manifest.json: exec/)]);
});

test.for([{ detect: ["resized ("] }, { detect: ["a"], when: "exitCode ==" }])(
  "verify reports %j, and goes on",
  async (keys) => {
    const home = scratch();
    mkdirSync(join(home, "rules"));
    writeFileSync(join(home, "rules/a.json"), JSON.stringify({ id: "a", family: "a", ...keys }));
    const fixture = { description: "Small.", input: { stdout: "a" }, expectedOutput: "a" };
    writeFileSync(join(home, "rules/a.fixture.json"), JSON.stringify(fixture));
    const { code, stdout } = await runPith(["verify", "--json"], { home });
    const findings = [{ code: expect.stringMatching(/^bad-/), source: join("rules", "a.json") }];
    expect([code, JSON.parse(stdout)]).toMatchObject([1, { fixtures: 1, findings }]);
  },
);

test("a person at a terminal is told that a project's rules are not in use", async () => {
  const cwd = scratch();
  mkdirSync(join(cwd, ".pith/rules"), { recursive: true });
  writeFileSync(join(cwd, ".pith/rules/a.json"), JSON.stringify({ id: "a", family: "a", detect: ["a"] }));
  const told = async (terminal) => (await runPith(["reduce"], { cwd, stdin: OUTPUT, terminal })).stderr;
  expect([await told(true), await told(false)]).toEqual([expect.stringContaining("see pith trust"), ""]);
});

test("reduce-json writes the original where tokenjuice's callers ask for it", async () => {
  const home = scratch();
  const request = { input: { toolName: "exec", stdout: "short" }, options: { store: true, storeDir: "kept" } };
  const { id, rawRef } = JSON.parse((await runPith(["reduce-json"], { home, stdin: JSON.stringify(request) })).stdout);
  expect(readFileSync(rawRef.path, "utf8")).toBe("short");
  expect((await runPith(["show", id], { home })).stdout).toBe("short");
});

test("reduce-json keeps the footer within maxInlineChars", async () => {
  const stdout = Array.from({ length: 400 }, (_, n) => `error: case ${n} failed\n`).join("");
  const stdin = JSON.stringify({ input: { toolName: "exec", stdout }, options: { maxInlineChars: 600 } });
  const { inlineText, id, stats } = JSON.parse((await runPith(["reduce-json"], { stdin })).stdout);
  expect(inlineText.length).toBeLessThanOrEqual(600);
  expect(idIn(inlineText)).toBe(id);
  expect(stats).toMatchObject({ rawChars: stdout.length, reducedChars: inlineText.length });
});

test("escapes in a name cannot drive the terminal", async () => {
  const { stderr } = await runPith(["reduce", "\x1b]0;title\x07"]);
  expect(stderr).toContain("\\u001b]0;title\\u0007");
  expect(stderr).not.toContain("\x1b");
});

test("reduce-json takes null for a field that is absent", async () => {
  const unset = { toolName: null, command: null, argv: null, args: null, cwd: null, stderr: null, combinedText: null };
  const input = { ...unset, stdout: OUTPUT, exitCode: null, durationMs: null, metadata: null };
  const replyTo = async (request: object) =>
    (await runPith(["reduce-json"], { stdin: JSON.stringify(request) })).stdout;
  const expected = await replyTo({ stdout: OUTPUT });
  expect(expected).toContain("repeated lines");
  expect(await replyTo(input)).toBe(expected);
  expect(await replyTo({ input, options: null })).toBe(expected);
  expect(await replyTo({ ...unset, input, options: { profile: null, maxInlineChars: null } })).toBe(expected);
});

test.skipIf(process.platform === "win32")("run exits with 126 whatever keeps a program from starting", async () => {
  const result = await runPith(["run", "--", join(process.execPath, "x")]);
  expect(result).toMatchObject({ code: 126, stderr: expect.stringContaining("cannot be run (ENOTDIR)") });
});
