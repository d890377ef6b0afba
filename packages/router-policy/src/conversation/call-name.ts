import type { ToolExecution } from "@pith/fixture-schema";
import type { Call } from "../call/analyse.js";

/** Enough to tell a command from its neighbours, at about 15 tokens. */
const MAX_LENGTH = 56;

/** How a mark names a call: its command or, for another tool, the tool's name and first argument. */
export function callName(input: ToolExecution, call: Call): string {
  const name = wordsOf(input, call)
    .replace(/[\s`]+/g, " ")
    .trim();
  if (name.length <= MAX_LENGTH) return name;
  // Commands differ at their ends: the program at one, the file or test at the other.
  const characters = [...name];
  return `${characters.slice(0, 20).join("")}…${characters.slice(21 - MAX_LENGTH).join("")}`;
}

function wordsOf(input: ToolExecution, { tool: { command, args }, analysis }: Call): string {
  if (command === undefined) {
    const argument = Object.values(args).find((value) => typeof value === "string");
    return `${input.toolName ?? "tool"} ${argument ?? ""}`;
  }
  const line = typeof command === "string" ? command.replaceAll("\\\n", " ").trim() : command.join(" ");
  if (!line.includes("\n")) return line;
  // A script of several lines goes by its main program.
  const { commands, program } = analysis;
  return commands.findLast(([name]) => name === program)?.join(" ") ?? line;
}
