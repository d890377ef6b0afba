import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { estimateTokens } from "@pith/reducer-core";
import { describe, expect, test } from "vitest";
import { hosts } from "../src/hosts/table.js";
import { machine, prose } from "./host-machine.js";
import { ERROR, idIn, log, scratch } from "./samples.js";

test.each([
  [
    ["home", "."],
    [true, false, true, false],
  ],
  [["home"], [true, true, true, true]],
  [["."], [true, true, true, true]],
])("with Codex's hook in %j, two calls that come twice are answered: %j", async (folders, answered) => {
  const HOME = scratch();
  const { root, write, send, recorded, stats } = machine("codex", { HOME });
  for (const folder of folders)
    write(join(folder === "home" ? HOME : root, ".codex/hooks.json"), '"~/.codex/pith hook codex"');
  const replies = [];
  for (const name of ["bash_ok", "bash_exit3"]) {
    const payload = { ...recorded(`PostToolUse__${name}`, log()), session_id: name };
    replies.push(await send(payload), await send(payload));
  }
  expect(replies.map(Boolean)).toEqual(answered);
  expect((await stats()).total.results).toBe(answered.filter(Boolean).length);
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

  test.each([
    ["PostToolUse__grep", 900],
    ["PostToolUse__mcp", 1800],
  ])("gives no more than the preview that would follow %s", async (name, lines) => {
    const { view, recorded } = machine("claude-code");
    expect((await view(recorded(name, prose(lines)))).length).toBeLessThan(2300);
  });

  test.each([
    ["this session's", "tool-results", true],
    ["no other", "../elsewhere", false],
  ])("reads %s file from an MCP notice", async (_, folder, isRead) => {
    const { send, recorded, write } = machine("claude-code");
    const payload = recorded("PostToolUse__mcp");
    const file = join(payload.transcript_path.replace(".jsonl", ""), folder, "mcp-demo-rows-abc.txt");
    write(file, log(4000));
    const advice = "Read the file in pieces, and say which parts you have read and which not. ".repeat(12);
    payload.tool_response = `Error: result (199,000 characters across 4,000 lines) exceeds maximum allowed tokens. Output has been saved to ${file}.\n${advice}`;
    expect((await send(payload)).includes("lost its database connection")).toBe(isRead);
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

  test("keeps exact what a script of version 2 returns after a file read", async () => {
    const { send, recorded } = machine("opencode");
    const payload = recorded("v2.execute.after__script", log());
    payload.result.metadata.toolCalls.push({ tool: "forge.get_file_contents", status: "completed" });
    expect(await send(payload)).toBe("");
  });

  test("folds nothing just to make room for the exit code", async () => {
    const { send, sample } = machine("opencode");
    expect(await send(sample(prose(40), 1))).toBe("");
  });
});

describe.each([
  {
    host: "opencode",
    name: "v2.execute.after__shell_200kb",
    holder: (payload) => [payload.result.content[0], "text"],
    ending: "\nExited with code 3",
  },
  {
    host: "pi",
    name: "tool_result__bash_200kb",
    holder: (payload) => [payload.content[0], "text"],
    ending: "\n\nCommand exited with code 3",
  },
  { host: "pi", name: "tool_result__mcp_200kb", holder: (payload) => [payload.content[0], "text"], ending: "]" },
  {
    host: "copilot-cli",
    name: "postToolUse__bash_200kb",
    holder: (payload) => [payload.toolResult, "textResultForLlm"],
    ending: "\n<shellId: 2 completed with exit code 3>",
  },
  {
    host: "copilot-cli",
    name: "postToolUse__mcp_200kb",
    holder: (payload) => [payload.toolResult, "textResultForLlm"],
    ending: "]",
  },
] as const)("$host's $name", ({ host, name, holder, ending }) => {
  const whole = log(4000);
  /** The recording with the part of `whole` that its host keeps, and `spill` in the file that it names. */
  function cut(spill: string, rename = (path: string) => path) {
    const tools = machine(host);
    const payload = tools.recorded(name);
    const [node, key] = holder(payload);
    const path = rename(new RegExp(`${tools.root}/[^\\s\\]]+`).exec(node[key])![0]);
    node[key] =
      host === "copilot-cli"
        ? node[key].replace(
            /Saved to: .*?(?=\n<shellId|$)/s,
            `Saved to: ${path}\nConsider using tools like grep.\n\nPreview (first 500 chars):\n${whole.slice(0, 500)}`,
          )
        : node[key].replace(
            /^.*(?=\n\n\[)/s,
            `${name.includes("mcp") ? "…9 chars truncated…" : ""}${whole.slice(-20_000)}`,
          );
    tools.write(path, spill);
    return { ...tools, payload };
  }

  test("is shrunk from the file that holds all of it", async () => {
    const { view, original, payload } = cut(whole);
    const text = await view(payload);
    expect(text.slice(-ending.length)).toBe(ending);
    expect(String(await original(text))).toBe(whole);
  });

  test("takes nothing from a file that holds another text", async () => {
    const { send, payload } = cut(`error: another text\n${whole}\nerror: another text`);
    expect(await send(payload)).not.toContain("another text");
  });

  if (host === "copilot-cli")
    test("takes nothing from a file that is not named as the host's own", async () => {
      const { send, payload } = cut(whole, (path) => path.replace("copilot-tool-output", "notes"));
      expect(await send(payload)).not.toContain("database connection");
    });
});

test.each(["files-write", "my-forge-get_file_contents"])("Copilot CLI's MCP tool %s stays exact", async (toolName) => {
  const toolResult = { resultType: "success", textResultForLlm: log() };
  expect(await machine("copilot-cli").send({ toolName, toolArgs: {}, toolResult })).toBe("");
});
