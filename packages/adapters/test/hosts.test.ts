import { readdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { estimateTokens } from "@pith/reducer-core";
import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { type HostName, hostNames } from "../src/hosts/index.js";
import { machine, recordings } from "./host-machine.js";
import { idIn, log, scratch } from "./samples.js";

/** The recordings that are shrunk once their output is long, and the exit code that the view must then state. */
const SHRUNK: Record<HostName, Record<string, number>> = {
  "claude-code": {
    PostToolUse__bash_ok: 0,
    PostToolUse__grep: 0,
    PostToolUse__mcp: 0,
    PostToolUse__mcp_structured: 0,
    "mod.tool.call__bash_exit3": 3,
  },
  codex: { PostToolUse__bash_ok: 0, PostToolUse__bash_exit3: 3, PostToolUse__bash_last_poll: 0, PostToolUse__mcp: 0 },
  "copilot-cli": { postToolUse__bash_ok: 0, postToolUse__bash_exit3: 3, postToolUse__grep: 0, postToolUse__mcp: 0 },
  kilo: {
    "tool.execute.after__bash_ok": 0,
    "tool.execute.after__bash_exit3": 3,
    "tool.execute.after__grep": 0,
    "tool.execute.after__mcp": 0,
  },
  pi: {
    tool_result__bash_ok: 0,
    tool_result__bash_exit3: 3,
    tool_result__grep: 0,
    tool_result__mcp: 0,
    tool_result__mcp_error: 0,
  },
  "gemini-cli": { AfterTool__shell_ok: 0, AfterTool__shell_exit3: 3, AfterTool__grep: 0, AfterTool__mcp: 0 },
  opencode: {
    "tool.execute.after__bash_ok": 0,
    "tool.execute.after__bash_exit3": 3,
    "tool.execute.after__grep": 0,
    "tool.execute.after__webfetch": 0,
    "v2.execute.after__shell_ok": 0,
    "v2.execute.after__shell_exit3": 3,
    "v2.execute.after__grep": 0,
    "v2.execute.after__mcp": 0,
    "v2.execute.after__script": 0,
    "tool.execute.after__mcp": 0,
  },
};

describe.each(hostNames)("%s", (host) => {
  const names = readdirSync(join(recordings, host)).map((file) => file.replace(/\.json$/, ""));
  const shrunk = Object.keys(SHRUNK[host]);

  test.each(names.filter((name) => !name.endsWith("200kb")))("leaves the short %s alone", async (name) => {
    const { send, recorded } = machine(host);
    expect(await send(recorded(name))).toBe("");
  });

  test.each(Object.entries(SHRUNK[host]))("shrinks a long %s", async (name, exitCode) => {
    const { view, recorded, original, stats } = machine(host);
    // What a search picks from a log is the answer, and stays until it nears the budget.
    const output = log(name.endsWith("grep") ? 260 : undefined);
    const text = await view(recorded(name, output));
    expect(text.length).toBeLessThan(output.length / 4);
    expect(text).toContain("lost its database connection");
    if (exitCode) expect(text).toMatch(/code:? 3>?$/im);
    expect(String(await original(text))).toContain(output);
    // OpenCode 2's own block with the exit code is no part of the view.
    const after = estimateTokens(text.replace(/\nExited with code 3$/, ""));
    expect((await stats()).hosts).toMatchObject([{ name: host, results: 1, shrunk: 1, after }]);
  });

  test.each(names.filter((name) => !shrunk.includes(name) && !name.endsWith("200kb")))(
    "leaves a long %s alone",
    async (name) => {
      const { send, recorded } = machine(host);
      expect(await send(recorded(name, log()))).toBe("");
    },
  );

  test.each(["cat worker.txt", "~/.codex/pith show p123456789012345 1-120"])("keeps %s exact", async (command) => {
    const { send, sample } = machine(host);
    expect(await send(sample(log(), 0, command))).toBe("");
  });

  test.each([0, 1])("does not shrink its own view again (exit code %i)", async (exitCode) => {
    const { send, sample, view } = machine(host);
    const text = await view(sample(log(), exitCode));
    expect(await send(sample(text.slice(0, text.lastIndexOf("]") + 1), exitCode))).toBe("");
  });

  test.each([
    "",
    " ",
    "{",
    "null",
    "[]",
    "{}",
    '"text"',
    "\0",
    '{"next":1,"input":1,"tool_name":1}',
    "[".repeat(100_000),
  ])("hands back the original for malformed payload %#", async (payload) =>
    expect(await machine(host).send(payload)).toBe(""),
  );

  test("reads a payload with a byte order mark", async () => {
    const { view, sample } = machine(host);
    expect(await view(`\uFEFF${JSON.stringify(sample(log()))}`)).toContain("[to expand: pith show");
  });

  test("answers with nothing or with a view, whichever field is damaged", async () => {
    const { send, recorded } = machine(host);
    const paths = (value: unknown): string[][] =>
      value && typeof value === "object"
        ? Object.entries(value).flatMap(([key, inner]) => [[key], ...paths(inner).map((path) => [key, ...path])])
        : [];
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...shrunk),
        fc.nat(),
        fc.jsonValue({ maxDepth: 1 }),
        async (name, pick, value) => {
          const payload = recorded(name, log());
          const all = paths(payload);
          const path = all[pick % all.length]!;
          path.slice(0, -1).reduce((node, key) => node[key], payload)[path.at(-1)!] = value;
          expect(await send(payload)).toMatch(/^$|^\{.*(?:to expand|tailToolCallRequest).*\}$/);
        },
      ),
      { seed: 4, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 100) },
    );
  });

  test.each([
    ["the store cannot be written", "store", "a file"],
    ["the config is broken", "config.json", "{"],
    ["a rule is broken", "rules/a.json", '{"id":1}'],
    ["the profile is off", "config.json", '{"profile":"off"}'],
  ])("hands back the original when %s", async (_, file, content) => {
    const { root, write, send, sample } = machine(host);
    write(join(root, "pith", file), content);
    const passing = Array.from({ length: 200 }, (_, at) => `✔ case ${at} (1ms)`).join("\n");
    expect(await send(sample(`${passing}\nℹ tests 200\nℹ pass 200`, 1, "node --test"))).toBe("");
  });

  test("still shrinks when statistics cannot be written", async () => {
    const { root, write, view, sample } = machine(host);
    write(join(root, "pith/stats"), "a file");
    expect(idIn(await view(sample(log())))).toBeDefined();
  });
});

describe("the footer's command", () => {
  async function commandFor(host: HostName, target: string, env = {}) {
    const bin = scratch();
    symlinkSync(process.execPath, join(bin, "node"));
    symlinkSync(target, join(bin, "pith"));
    const { view, sample } = machine(host, {
      PITH_HOME: undefined,
      HOME: scratch(),
      PATH: bin,
      PITH_LAUNCHER: "~/l/pith",
      ...env,
    });
    return /to expand: (\S+) show/.exec(await view(sample(log())))![1];
  }
  let self: string;
  beforeEach(() => {
    self = join(realpathSync(scratch()), "pith.cjs");
    writeFileSync(self, "", { mode: 0o755 });
    vi.spyOn(process, "argv", "get").mockReturnValue([process.execPath, self]);
    return () => vi.restoreAllMocks();
  });

  test("is plain where the PATH leads to this program", async () =>
    expect(await commandFor("opencode", self)).toBe("pith"));
  test("is the launcher otherwise", async () => {
    expect(await commandFor("opencode", self, { PATH: "" })).toBe("~/l/pith");
    expect(await commandFor("opencode", process.execPath)).toBe("~/l/pith");
    expect(await commandFor("opencode", self, { PITH_HOME: scratch() })).toBe("~/l/pith");
    expect(await commandFor("codex", self)).toBe("~/l/pith");
  });
});
