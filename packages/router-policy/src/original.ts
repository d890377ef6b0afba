import type { ToolExecution } from "@pith/fixture-schema";

/** The text that an execution printed: what is stored, and what the line numbers of marks count. */
export function originalOf(input: ToolExecution): string {
  if (input.combinedText) return input.combinedText;
  const stdout = input.stdout ?? "";
  const stderr = input.stderr ?? "";
  return stdout === "" || stderr === "" || stdout.endsWith("\n") ? stdout + stderr : `${stdout}\n${stderr}`;
}
