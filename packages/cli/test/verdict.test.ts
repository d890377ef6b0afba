/** How `install` and `doctor` end, with a made-up Claude Code. The states of the real clients are in `e2e/clients/`. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { runPith, scratch } from "./run-pith.js";

function machine(version = "2.1.358") {
  const HOME = scratch();
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(HOME, path)), { recursive: true });
    writeFileSync(join(HOME, path), text, { mode: 0o755 });
  };
  write("bin/claude", `#!/bin/sh\necho '${version} (Claude Code)'\n`);
  const pith = (args: string[], more = {}) =>
    runPith(args, { home: HOME, env: { HOME, PATH: join(HOME, "bin") }, ...more });
  const verdict = async () => (await pith(["install", "claude-code"])).stdout.trimEnd().split("\n").at(-1);
  return { HOME, write, pith, verdict };
}

const FULL = /^claude-code: history and new results$/;
const transcript = (at: number, name = "Bash") =>
  `${JSON.stringify({ timestamp: new Date(at), message: { content: [{ type: "tool_use", id: "a", name }] } })}\n`;

describe.skipIf(process.platform !== "linux")("install", () => {
  test.each([
    ["2.1.340", {}, FULL],
    ["2.10.0", { ".claude/remote-settings.json": "{}" }, FULL],
    ["2.1.339", {}, /: new results only \(about 1% of a Claude bill\), because .* 2\.1\.339 .*; update it/],
    ["2.1.99", {}, /: nothing, because Claude Code 2\.1\.99/],
    ["2.1.358", { ".claude/remote-settings.json": '{"model":"opus"}' }, /: new results only .* organisation/],
    ["2.1.358", { ".claude/settings.json": '\uFEFF{"disableAllHooks":true}\r\n' }, /: nothing, .*; turn it off$/],
    [
      "2.1.358",
      { ".claude/settings.json": '{"env":{"CLAUDE_CODE_USE_BEDROCK":"1"}}' },
      /: new results only .* Bedrock/,
    ],
    ["2.1.358", { "config.json": '{"retireOldResults":false}' }, /: new results only .* retireOldResults/],
    ["2.1.358", { "config.json": '{"profile":"light"}' }, /: new results only .* light/],
    ["2.1.358", { "config.json": "{" }, /: nothing, because .*config\.json/],
  ])("of version %s with %j ends in %s", async (version, files, expected) => {
    const { write, verdict } = machine(version);
    for (const [path, text] of Object.entries(files)) write(path, text);
    expect(await verdict()).toMatch(expected);
  });

  test.each([
    ["began before the install", transcript(Date.now() - 60_000), FULL],
    ["ran no command", transcript(Date.now() + 3_600_000, "Read"), FULL],
    ["ran one that Pith never saw", transcript(Date.now() + 3_600_000), /: nothing, because .* without Pith's plugin/],
  ])("weighs a conversation that %s", async (_, text, expected) => {
    const { write, verdict } = machine();
    await verdict();
    write(".claude/projects/shop/one.jsonl", text);
    expect(await verdict()).toMatch(expected);
  });

  test.each([
    [["claude-code"], "y\n", true, true],
    [["claude-code"], "\n", true, false],
    [[], "\nyes\n", true, true],
    [["claude-code", "--yes"], "y\n", false, false],
    [["claude-code", "--project"], "y\n", false, false],
  ])(
    "%j at a terminal, answered %j, offers --long-failures: %s, and sets it up: %s",
    async (args, stdin, isOffered, isSet) => {
      const { HOME, pith } = machine();
      const { stderr } = await pith(["install", ...args], { stdin, typing: true, cwd: scratch() });
      expect([stderr.includes("--long-failures"), existsSync(join(HOME, ".claude/pith-shell"))]).toEqual([
        isOffered,
        isSet,
      ]);
      const again = await pith(["install", "claude-code"], { typing: true });
      expect(again.stderr.includes("--long-failures")).toBe(!isSet);
    },
  );
});

test.skipIf(process.platform !== "linux")("doctor warns of a plugin that failed under the agent", async () => {
  const { write, pith, verdict } = machine();
  await verdict();
  write("plugins/dev/quay/1.0.0/manifest.json", JSON.stringify({ exec: { linux: ["not-on-the-path"] } }));
  const stdout = "moored a barge at the quay\n".repeat(40);
  const event = { hook_event_name: "PostToolUse", tool_name: "Bash", tool_input: { command: "./moor" } };
  const warning = /passed over once in the last 24 hours: dev\/quay: .*started/;
  expect((await pith(["doctor", "claude-code"])).stdout).not.toMatch(warning);
  await pith(["hook", "claude-code"], { stdin: JSON.stringify({ ...event, tool_response: { stdout, stderr: "" } }) });
  expect((await pith(["doctor", "claude-code"])).stdout).toMatch(warning);
});
