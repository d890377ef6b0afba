import { MemoryStore } from "@pith/ccr-cache";
import { parseJson, type ToolExecution } from "@pith/fixture-schema";
import type { Plan } from "@pith/reducer-core";
import { createCompactor } from "@pith/router-policy";
import { startProgram } from "@pith/router-policy/process";
import { outcomeOf } from "../command/run-program.js";
import { HarnessError } from "../errors.js";
import { endTree } from "../process-tree.js";

export interface View {
  /** All that the model reads. */
  text: string;
  /** Only Pith's own views have one. */
  plan?: Plan;
}

/** A compactor under test. */
export interface Subject {
  name: string;
  view(input: ToolExecution): Promise<View>;
}

/** Pith with its default settings, whatever the user has configured. */
export function pithSubject(): Subject {
  const compactor = createCompactor({ store: new MemoryStore() });
  return {
    name: "pith",
    async view(input) {
      const compaction = await compactor.compact(input);
      // The original would be complete, and so hide the bug.
      if (compaction.report.passed === "fault") throw new HarnessError("fault", "the compactor met a fault");
      return compaction;
    },
  };
}

export interface CommandOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** For one case. Default: a minute, which is a thousand times what a compactor may take in an agent's path. */
  timeoutMs?: number;
}

/** Any shell command that reads a tool execution as JSON and prints JSON with `inlineText`. */
export function commandSubject(
  command: string,
  { cwd, env = process.env, timeoutMs = 60_000 }: CommandOptions = {},
): Subject {
  return {
    name: command,
    async view(input) {
      const program = startProgram([command], { shell: true, cwd, env, stdio: "pipe" });
      const signal = AbortSignal.timeout(timeoutMs);
      const { exit, stdout, stderr } = await outcomeOf(program, Buffer.from(JSON.stringify(input)), signal).catch(
        async (error) => {
          await endTree(program.child);
          throw signal.aborted ? new HarnessError("timeout", `the compactor gave no answer in ${timeoutMs} ms`) : error;
        },
      );
      if (exit !== 0) {
        const [reason = ""] = stderr.toString().trim().split("\n", 1);
        throw new HarnessError(
          "compactor-failed",
          `the compactor ended with ${exit}${reason && `: ${reason.slice(0, 200)}`}`,
        );
      }
      const { inlineText } = Object(parseJson(stdout.toString(), "the compactor's output"));
      if (typeof inlineText !== "string")
        throw new HarnessError("compactor-failed", "the compactor gave no inlineText");
      return { text: inlineText };
    },
  };
}
