import type { ToolExecution } from "@pith/fixture-schema";
import { originalOf } from "@pith/router-policy";
import type { ToolExecutionInput } from "tokenjuice";

/**
 * An execution as the peers do best on it. Nearly all rules of tokenjuice and TinyJuice apply only to a tool named
 * `exec`. Each joins the two streams in its own way, which would count as a change to an output that must be exact.
 */
export function forPeer(input: ToolExecution): ToolExecutionInput {
  const { stdout: _stdout, stderr: _stderr, toolName = "exec", exitCode, args, ...rest } = input;
  return {
    ...rest,
    ...(typeof args === "object" && !Array.isArray(args) && { args }),
    toolName: input.command || input.argv ? "exec" : toolName,
    combinedText: Buffer.from(originalOf(input)).toString(),
    exitCode: exitCode ?? undefined,
  };
}
