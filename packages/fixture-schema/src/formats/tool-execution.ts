import { z } from "zod";
import { publish } from "../publish.js";

export const toolExecutionSchema = publish(
  "tool-execution",
  z
    .object({
      toolName: z.string().optional().describe("The agent's name for the tool, such as `bash` or `read_file`."),
      toolCallId: z.string().optional().describe("The host's id of the call. It does not change the view."),
      runId: z.string().optional().describe("The host's id of the run. It does not change the view."),
      command: z.string().optional().describe("The shell command line."),
      argv: z.array(z.string()).optional().describe("The command's words, when it ran without a shell."),
      args: z
        .union([z.record(z.string(), z.unknown()), z.string(), z.array(z.string())])
        .optional()
        .describe("The arguments of the tool call, as an object or its JSON, or the words after `command`."),
      cwd: z.string().optional().describe("The folder that it ran in."),
      partial: z.boolean().optional().describe("The command is still running."),
      stdout: z.string().optional().describe("Its standard output, or the result of a tool that is no command."),
      stderr: z.string().optional().describe("Its standard error."),
      combinedText: z.string().optional().describe("Both streams in the order written. Wins over stdout and stderr."),
      exitCode: z.int().nullable().optional().describe("Leave it out, or give null, if it is not known."),
      startedAt: z.number().optional().describe("Accepted, and not used."),
      finishedAt: z.number().optional().describe("Accepted, and not used."),
      durationMs: z.number().optional().describe("How long it ran, for a rule's `when`."),
      metadata: z.record(z.string(), z.unknown()).optional().describe("Accepted, and not used."),
    })
    .describe("One run of a tool: what was called, and what it printed."),
  { standalone: true },
);
export type ToolExecution = z.infer<typeof toolExecutionSchema>;
