import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./project.js";

const TOOL = "tools/acme/lint/1.0.0";
const everywhere = (...vector) => ({ exec: { linux: vector, macos: vector, windows: vector } });
const config = (data = {}) => ({ "pith-harness.json": { data: { variable: "TOOL_HOME", ...data } } });

test("the program gets a copy of its test's folder, and the original is never written", async () => {
  const script = "cd $TOOL_HOME; find . -type f | sort; echo changed | tee settings linked > new";
  const own = project({
    ...config({ entries: ["settings", "linked", "plugins"] }),
    "edits.json": { command: "sh", args: ["-c", script], expect: { stdout: ["./linked", "./settings"] } },
    "bare.json": { command: "ls", args: ["-A", "{{data}}"], expect: { stdout: "" } },
    "data/edits/settings": "original",
    "data/edits/plugins/acme/hello/1.0.0/.gitkeep": "",
    "data/README.md": "",
    outside: "original",
  });
  symlinkSync(join(own.cwd, "outside"), join(own.cwd, "data/edits/linked"));
  expect(await own.run()).toMatchObject({ passed: 2, failed: 0 });
  expect([own.read("data/edits/settings"), own.read("outside")]).toEqual(["original", "original"]);
  expect(readdirSync(join(own.cwd, "data/edits"))).not.toContain("new");
});

test("exec runs the slotted binary in its version folder, with the caller's arguments last", async () => {
  const own = project({
    ...config({ manifest: "tool.json", binaries: { [`${TOOL}/lint`]: "target/lint" } }),
    "lints.json": { exec: TOOL, args: ["b"], expect: { stdout: [`{{data}}/${TOOL} a b`] } },
    [`data/lints/${TOOL}/tool.json`]: { name: "lint", ...everywhere("./lint", "a") },
  });
  expect(await own.failures()).toEqual([`lints.json: target/lint is not built, and ${TOOL}/lint needs it`]);
  own.write("target/lint", '#!/bin/sh\necho "$(pwd)" "$@"\n');
  expect(await own.run()).toMatchObject({ passed: 1, failed: 0 });

  own.write(`data/lints/${TOOL}/tool.json`, { exec: { windows: ["lint.exe"] } });
  expect((await own.failures())[0]).toMatch(/exec has no command for (linux|macos)/);
});

const manifest = `data/t/${TOOL}/manifest.json`;
const sound = { ...config({ state: ["**/cache"] }), "t.json": { command: "true" }, [manifest]: everywhere("x") };

test.each([
  ["data/gone/.gitkeep", "", "data/gone: is a data folder with no test of that name"],
  ["data/notes.txt", "", "data/notes.txt: is a stray entry, not a test's folder"],
  ["data/t/notes/a", "", "data/t/notes: is a stray entry; a test's folder holds only plugins, tools"],
  ["data/t/tools/acme/a", "", "files go in tools/<owner>/<name>/<version>/"],
  [`data/t/${TOOL}/lint.EXE`, "", "lint.EXE: is a built binary"],
  [`data/t/${TOOL}/lint`, Buffer.from("\x7fELF\x02"), "lint: is a built binary"],
  ["data/t/logs/today", "", "data/t/logs: is runtime state"],
  [`data/t/${TOOL}/plugin-pid`, "1", "plugin-pid: is runtime state"],
  [`data/t/${TOOL}/cache/a`, "", "cache: is runtime state"],
  [`data/t/${TOOL}/.gitkeep`, "", ".gitkeep marks a folder that holds nothing else"],
  ["data/t/tools/acme/lint/2.0.0/a", "", "2.0.0: a version folder needs manifest.json, or .gitkeep alone"],
  [manifest, { version: "2.0.0", ...everywhere("x") }, 'version is "2.0.0", but its path says "1.0.0"'],
  [manifest, { exec: { linux: [] } }, "manifest.json: manifest: exec.linux: "],
  [manifest, "{", "is not valid JSON"],
  ["more/t.json", { command: "true" }, "data/t: is claimed by more than one test: more/t.json, t.json"],
])("the contract refuses %s", async (path, content, message) => {
  expect(await project({ ...sound, [path]: content }).failures()).toEqual([expect.stringContaining(message)]);
});

test("a run of some tests does not call the others' folders orphans", async () => {
  const own = project({ ...sound, "other.json": { command: "true" } });
  expect(await own.failures({}, ["other.json"])).toEqual([]);
  expect(await own.failures({ filters: ["other", "data"] })).toEqual([]);
});

test("the config and the data are no fixtures, even when a shell's * names them", async () => {
  const own = project(sound);
  expect(await own.run({}, ["data", "pith-harness.json", "t.json", manifest])).toMatchObject({ passed: 1, failed: 0 });
  expect(await own.cli("test", "data")).toMatchObject({ code: 1, stdout: expect.stringContaining("No case ran.") });
});

test("a folder with no test fails also when the config lies above the fixtures", async () => {
  const own = project({
    ...config({ root: "fixtures/data" }),
    "biome.json": {},
    "slow/elsewhere.json": { command: "false" },
    "fixtures/t.json": { command: "true" },
    "fixtures/data/elsewhere/.gitkeep": "",
    "fixtures/data/gone/.gitkeep": "",
  });
  expect(await own.failures({}, ["fixtures"])).toEqual([
    "fixtures/data/gone: is a data folder with no test of that name",
  ]);
});
