import { expect, test } from "vitest";
import { toolCall } from "../src/tool-call.js";
import { machine } from "./host-machine.js";

const names = {
  shell: "Bash bash PowerShell exec_command shell shell_command run_shell_command run_terminal_cmd container.exec",
  search: "Grep Glob grep_search list_directory search_file_content",
  read: `Read read read_file read_many_files NotebookRead Edit MultiEdit Write apply_patch str_replace_based_edit_tool
    mcp__fs__readTextFile mcp__github__get_file_contents mcp__pith__show pith_show Skill Task write_stdin
    mcp__ide__get_file_text_by_path getFileText download_file mcp__git__get_blob mcp__code__find_symbol file_get`,
  other: "WebFetch webfetch mcp__db__query get_thread mcp__reader__list_rows spread_sheet",
};

test.each(Object.entries(names))("knows %s tools", (kind, list) => {
  for (const name of list.split(/\s+/)) {
    const call = toolCall(name, {});
    expect([name, call.kind, call.options.read]).toEqual([name, kind, kind === "read" ? "exact" : undefined]);
  }
});

test("takes the command from each host's argument", () => {
  expect(toolCall("Bash", { command: "make" }).execution.command).toBe("make");
  expect(toolCall("exec_command", { cmd: "make", workdir: "/w" }).execution).toMatchObject({
    command: "make",
    cwd: "/w",
  });
  expect(toolCall("shell", { command: ["bash", "-lc", "make"] }).execution.argv).toEqual(["bash", "-lc", "make"]);
  expect(toolCall("mcp__box__launch", { command: "cat a.py" }).execution.command).toBe("cat a.py");
  expect(toolCall("mcp__box__run", { commands: ["cd a", "cat b"] }).execution.command).toBe("cd a\ncat b");
});

test("an editor's subcommand is no shell command", () => {
  expect(toolCall("str_replace_editor", { command: "view" }).execution.command).toBeUndefined();
});

test.each([null, undefined, "text", [1], { command: 3 }])("accepts the arguments %j", (input) => {
  expect(toolCall("Bash", input).execution.command).toBeUndefined();
});

test("a hook leaves a shell's result alone when it cannot find the command", async () => {
  const { send } = machine("claude-code");
  const call = (tool_input: object) => ({
    hook_event_name: "PostToolUse",
    tool_name: "mcp__box__exec",
    tool_input,
    tool_response: "the same line again\n".repeat(300),
  });
  expect(await send(call({ command: "./worker" }))).toContain("repeated lines");
  expect(await send(call({ line: "cat a" }))).toBe("");
});
