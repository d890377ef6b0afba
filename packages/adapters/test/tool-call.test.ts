import { expect, test } from "vitest";
import { toolCall } from "../src/tool-call.js";

const names = {
  shell: "Bash bash PowerShell exec_command shell shell_command run_shell_command run_terminal_cmd container.exec",
  search: "Grep Glob grep_search list_directory search_file_content",
  read: `Read read read_file read_many_files NotebookRead Edit MultiEdit Write apply_patch str_replace_based_edit_tool
    mcp__fs__readTextFile mcp__github__get_file_contents mcp__pith__show pith_show Skill Task write_stdin`,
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
});

test("an editor's subcommand is no shell command", () => {
  expect(toolCall("str_replace_editor", { command: "view" }).execution.command).toBeUndefined();
});

test.each([null, undefined, "text", [1], { command: 3 }])("accepts the arguments %j", (input) => {
  expect(toolCall("Bash", input).execution.command).toBeUndefined();
});
