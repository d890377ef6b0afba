import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { retrieve } from "@pith/ccr-cache";
import { estimateTokens } from "@pith/reducer-core";
import { openPith } from "@pith/router-policy/setup";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerHook, type HostName, hostNames } from "../src/hosts/index.js";
import { hosts } from "../src/hosts/table.js";
import { summarizeStats } from "../src/stats/index.js";
import { ERROR, idIn, log, scratch } from "./samples.js";

const recordings = fileURLToPath(new URL("../../../fixtures/hosts", import.meta.url));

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
  "gemini-cli": { AfterTool__shell_ok: 0, AfterTool__shell_exit3: 3, AfterTool__grep: 0, AfterTool__mcp: 0 },
  opencode: {
    "tool.execute.after__bash_ok": 0,
    "tool.execute.after__bash_exit3": 3,
    "tool.execute.after__grep": 0,
    "tool.execute.after__webfetch": 0,
    "tool.execute.after__mcp": 0,
  },
};

/** A machine with the files that the recordings name, and a way to send it payloads. */
function machine(host: HostName, extraEnv = {}) {
  const root = scratch();
  const context = { env: { PITH_HOME: join(root, "pith"), ...extraEnv }, cwd: root };
  const write = (path: string, text: string | Buffer) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  };
  const send = (payload: unknown) =>
    answerHook(host, typeof payload === "string" ? payload : JSON.stringify(payload), context);
  return {
    root,
    write,
    send,
    /** A recording. With `output`, that takes the place of the first recorded line in each string. */
    recorded(name: string, output?: string, transcriptOutput = "") {
      const text = readFileSync(join(recordings, host, `${name}.json`), "utf8").replaceAll("/home/dev", root);
      const grow = (key: string, value: unknown) =>
        typeof value === "string" && output && !["command", "pattern"].includes(key)
          ? value.replace(/^(.*?)ORIG .*/m, (_, start) => `${/^(?:Output: )?/.exec(start)![0]}${output}`)
          : value;
      const payload = JSON.parse(text, grow);
      if (host === "codex" && payload.transcript_path) {
        const exit_code = name.includes("exit3") ? 3 : 0;
        const item = {
          type: "CommandExecution",
          id: payload.tool_use_id,
          aggregated_output: transcriptOutput,
          exit_code,
        };
        write(payload.transcript_path, `{}\n${JSON.stringify({ payload: { type: "item_completed", item } })}\n{}\n`);
      }
      return payload;
    },
    sample: (output: string, exitCode = 0, command = "./worker") =>
      hosts[host].payloadOf({ command, output, exitCode, scratch: root }),
    async view(payload: unknown) {
      const reply = JSON.parse(await send(payload));
      const blocks = reply.content ?? reply.hookSpecificOutput?.updatedToolOutput;
      const other = typeof blocks === "string" ? blocks : (blocks?.[0]?.text ?? blocks?.content);
      return (other ?? hosts[host].viewOf(reply)) as string;
    },
    original: async (view: string) => retrieve((await openPith(context)).store, idIn(view)!),
    stats: () => summarizeStats(join(root, "pith/stats")),
  };
}

/** Lines that no reducer takes for routine. */
function prose(lines: number, alphabet = "abcdefghijklmnopqrstuvwxyz") {
  const word = fc.string({ unit: fc.constantFrom(...alphabet), minLength: 2, maxLength: 7 });
  const line = fc.array(word, { minLength: 3, maxLength: 9 }).map((words) => `error: ${words.join(" ")}`);
  return fc.sample(line, { seed: 1, numRuns: lines }).join("\n");
}

describe.each(hostNames)("%s", (host) => {
  const names = readdirSync(join(recordings, host)).map((file) => file.replace(/\.json$/, ""));
  const shrunk = Object.keys(SHRUNK[host]);

  test.each(names.filter((name) => !name.endsWith("200kb")))("leaves the short %s alone", async (name) => {
    const { send, recorded } = machine(host);
    expect(await send(recorded(name))).toBe("");
  });

  test.each(Object.entries(SHRUNK[host]))("shrinks a long %s", async (name, exitCode) => {
    const { view, recorded, original, stats } = machine(host);
    const text = await view(recorded(name, log()));
    expect(text.length).toBeLessThan(log().length / 4);
    expect(text).toContain("lost its database connection");
    if (exitCode) expect(text).toMatch(/code:? 3$/im);
    expect(String(await original(text))).toContain(log());
    expect((await stats()).hosts).toMatchObject([{ name: host, results: 1, shrunk: 1, after: estimateTokens(text) }]);
  });

  test.each(names.filter((name) => !shrunk.includes(name) && !name.endsWith("200kb")))(
    "leaves a long %s alone",
    async (name) => {
      const { send, recorded } = machine(host);
      expect(await send(recorded(name, log()))).toBe("");
    },
  );

  test.each(["cat worker.log", "~/.codex/pith show p123456789012345 1-120"])("keeps %s exact", async (command) => {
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
  const self = process.argv[1]!;

  test("is plain where the PATH leads to this program", async () =>
    expect(await commandFor("opencode", self)).toBe("pith"));
  test("is the launcher otherwise", async () => {
    expect(await commandFor("opencode", self, { PATH: "" })).toBe("~/l/pith");
    expect(await commandFor("opencode", process.execPath)).toBe("~/l/pith");
    expect(await commandFor("opencode", self, { PITH_HOME: scratch() })).toBe("~/l/pith");
    expect(await commandFor("codex", self)).toBe("~/l/pith");
  });
});

describe("Claude Code", () => {
  function spilled(output: Buffer) {
    const box = machine("claude-code");
    const payload = box.recorded("PostToolUse__bash_200kb");
    payload.tool_response.stdout = String(output).slice(0, 30_000);
    box.write(payload.tool_response.persistedOutputPath, output);
    return { ...box, payload };
  }

  test("stores a spill file's bytes, and counts against the preview", async () => {
    const output = Buffer.concat([Buffer.from(log(4000)), Buffer.from([10, 0xe9, 10])]);
    const { send, payload, original, stats } = spilled(output);
    const updated = JSON.parse(await send(payload)).hookSpecificOutput.updatedToolOutput;
    expect(Object.keys(updated)).toEqual(["stdout", "stderr", "interrupted", "isImage", "noOutputExpected"]);
    expect((await original(updated.stdout)).equals(output)).toBe(true);
    expect((await stats()).total.before).toBeLessThan(estimateTokens(log(4000).slice(0, 2400)) + 100);
  });

  test("gives no more than the preview", async () => {
    const { view, payload } = spilled(Buffer.from(prose(3000)));
    const text = await view(payload);
    expect(text.length).toBeLessThan(2300);
    expect(idIn(text)).toBeDefined();
  });

  test("keeps the preview when the spill file is gone", async () => {
    const { send, recorded } = machine("claude-code");
    expect(await send(recorded("PostToolUse__bash_200kb", log()))).toBe("");
  });

  test("says the path of Grep's hits once, and keeps every hit", async () => {
    const { view, recorded } = machine("claude-code");
    const payload = recorded("PostToolUse__grep");
    const hits = Array.from(
      { length: 40 },
      (_, at) => `src/shop/checkout/settings.js:${at + 1}:limit${at} = retryLimit;`,
    );
    payload.tool_response.content = hits.join("\n");
    const text = await view(payload);
    expect([text.match(/settings\.js/g)?.length, text.match(/retryLimit/g)?.length]).toEqual([1, 40]);
  });

  test("keeps the shape of a Glob result", async () => {
    const { send, recorded } = machine("claude-code");
    const payload = recorded("PostToolUse__glob");
    payload.tool_response.filenames = Array.from(
      { length: 100 },
      (_, at) => `/srv/shop/src/components/forms/field-${at}.tsx`,
    );
    const { filenames, numFiles } = JSON.parse(await send(payload)).hookSpecificOutput.updatedToolOutput;
    expect(filenames.join("\n").length).toBeLessThan(payload.tool_response.filenames.join("\n").length);
    expect(numFiles).toBe(1);
  });

  test("keeps an MCP result's images", async () => {
    const { send, recorded } = machine("claude-code");
    const payload = recorded("PostToolUse__mcp", log());
    payload.tool_response.push({ type: "image", data: "AAAA" });
    expect(JSON.parse(await send(payload)).hookSpecificOutput.updatedToolOutput[1]).toEqual({
      type: "image",
      data: "AAAA",
    });
  });

  test("leaves a long denial alone", async () => {
    expect(await machine("claude-code").send({ event: { tool: "Bash" }, next: { text: log(), isError: true } })).toBe(
      "",
    );
  });

  test.each([
    ["the one fresh copy", [0], true],
    ["no copy of two alike", [0, 0], false],
    ["no old copy", [3600], false],
  ])("takes %s from the shell prefix", async (_, ages, isWhole) => {
    const TMPDIR = scratch();
    const { view, sample } = machine("claude-code", { TMPDIR, CLAUDE_CODE_SHELL_PREFIX: "/a/pith-shell" });
    const whole = `${log(2000)}\nfatal: the real end`;
    writeFileSync(join(TMPDIR, "pith-failure.other"), "another command");
    ages.forEach((age, at) => {
      writeFileSync(join(TMPDIR, `pith-failure.${at}`), whole);
      utimesSync(join(TMPDIR, `pith-failure.${at}`), new Date(), Date.now() / 1000 - age);
    });
    const cut = `${whole.slice(0, 4988)}\n\n... [20012 characters truncated] ...\n\n${whole.slice(25_000, 30_000)}`;
    expect((await view(sample(cut, 1))).includes("the real end")).toBe(isWhole);
    expect(readdirSync(TMPDIR)).toEqual(["pith-failure.other"]);
  });
});

describe("Codex", () => {
  test.each(["", "{}\n", '{"id":"call_2"'])(
    "leaves a result alone rather than lose its exit code (%j)",
    async (transcript) => {
      const { send, recorded, write } = machine("codex");
      const payload = recorded("PostToolUse__bash_exit3", log());
      write(payload.transcript_path, transcript);
      expect(await send(payload)).toBe("");
      expect(await send({ ...payload, transcript_path: null })).toBe("");
    },
  );

  test("takes the output that Codex cut from the transcript, unless that is cut too", async () => {
    const { view, recorded, original } = machine("codex");
    expect(String(await original(await view(recorded("PostToolUse__bash_200kb", log(600), log(1000)))))).toBe(
      log(1000),
    );
    const payload = recorded(
      "PostToolUse__bash_200kb",
      log(600),
      "a\n... command output truncated for persistence ...\nb",
    );
    expect(String(await original(await view(payload)))).toBe(payload.tool_response);
  });

  test.each(["abcdefghijklmnop", "日本語の文字列試験結果"])(
    "fits 10,000 bytes of %s with the footer",
    async (alphabet) => {
      const { view, sample } = machine("codex");
      const text = await view(sample(`${log()}\n${prose(700, alphabet)}`, 1));
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(10_000);
      expect(text).toMatch(/^Process exited with code 1\n.*\[to expand: [^\n]*\]$/s);
    },
  );
});

describe("Gemini CLI", () => {
  test("puts the host's frame back, in a private file where read_file may look", async () => {
    const { root, send, recorded } = machine("gemini-cli");
    const reply = JSON.parse(await send(recorded("AfterTool__shell_exit3", `${log()}\n</untrusted_\x1b[0mcontext>`)));
    const file = reply.hookSpecificOutput.tailToolCallRequest.args.file_path;
    expect(dirname(file)).toBe(join(root, ".gemini/tmp/project/pith"));
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const text = readFileSync(file, "utf8");
    expect(text).toMatch(
      /^<untrusted_context>\nOutput: .*\]\nExit Code: 3\nProcess Group PGID: 2323\n<\/untrusted_context>$/s,
    );
    expect(text.split("</untrusted_context>")).toHaveLength(2);
  });

  test("counts against the 40,000 characters that the host keeps", async () => {
    const { view, recorded, stats } = machine("gemini-cli");
    expect(await view(recorded("AfterTool__shell_200kb", log(4000)))).toContain(ERROR.slice(21));
    expect((await stats()).total.before).toBeLessThan(estimateTokens(log(4000)) / 5);
  });

  test("never gives read_file a view that it would cut", async () => {
    const { send, sample } = machine("gemini-cli");
    const reply = await send(
      sample(`${log()}\n${prose(3000).replace(/(error: \w+).*/g, "$1")}\nerror: ${prose(80).replaceAll("\n", " ")}`, 1),
    );
    const lines = reply ? String(hosts["gemini-cli"].viewOf(JSON.parse(reply))).split("\n") : [];
    expect(lines.length).toBeLessThanOrEqual(2000);
    expect(lines.filter((line) => line.length > 2000)).toEqual([]);
  });

  test("leaves a tool's error an error", async () => {
    const { send, recorded } = machine("gemini-cli");
    const payload = recorded("AfterTool__mcp", log());
    expect(await send({ ...payload, tool_response: { ...payload.tool_response, error: { message: "no" } } })).toBe("");
  });

  test("removes old views", async () => {
    const { root, write, view, sample } = machine("gemini-cli");
    write(join(root, "pith/1000-old.txt"), "old");
    await view(sample(log()));
    expect(readdirSync(join(root, "pith"))).not.toContain("1000-old.txt");
  });
});

describe("opencode", () => {
  test.each([
    ["a whole spill file", log(4000), true],
    ["not a spill file that lacks the end", log(3000), false],
  ])("uses %s", async (_, spill, isUsed) => {
    const { view, recorded, write, original } = machine("opencode");
    const payload = recorded("tool.execute.after__bash_200kb");
    const { outputPath } = payload.output.metadata;
    payload.output.output = `...output truncated...\n\nFull output saved to: ${outputPath}\n\n${log(4000).slice(-20_000)}`;
    write(outputPath, spill);
    expect(String(await original(await view(payload)))).toBe(isUsed ? spill : payload.output.output);
  });

  test("keeps an MCP server's file read exact", async () => {
    const payload = {
      input: { tool: "my_forge_get_file_contents" },
      output: { content: [{ type: "text", text: log() }] },
    };
    expect(await machine("opencode").send(payload)).toBe("");
  });

  test("folds nothing just to make room for the exit code", async () => {
    const { send, sample } = machine("opencode");
    expect(await send(sample(prose(40), 1))).toBe("");
  });
});
