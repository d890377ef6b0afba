import type { ToolExecution } from "@pith/fixture-schema";

/** The text that an execution printed: what is stored, and what the line numbers of marks count. */
export function originalOf({ combinedText, stdout = "", stderr = "" }: ToolExecution): string {
  if (combinedText) return combinedText;
  return stdout === "" || stderr === "" || stdout.endsWith("\n") ? stdout + stderr : `${stdout}\n${stderr}`;
}
