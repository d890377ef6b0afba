import type { ToolExecution } from "@pith/fixture-schema";
import type { Lines } from "@pith/reducer-core";

/** What a `when` in a rule or in the options can ask about. */
const FACTS = ["exitCode", "lines", "chars", "program", "toolName", "command", "cwd", "durationMs"] as const;

export type Facts = Record<(typeof FACTS)[number], unknown>;

export function factsOf(input: ToolExecution, lines: Lines, program: string | undefined): Facts {
  const { exitCode, toolName, command, cwd, durationMs } = input;
  return { exitCode, lines: lines.count, chars: lines.original.length, program, toolName, command, cwd, durationMs };
}

/** Compiles a `when`, loading the expression engine only now. Rejects with the engine's error if it is not valid. */
export async function compileWhen(source: string): Promise<(facts: Facts) => boolean> {
  const { compileCondition } = await import("@pith/expr-engine");
  return compileCondition(source, { fields: FACTS });
}

/** Tests `when` conditions, compiling each once. */
export function createWhen(): (source: string, facts: Facts) => Promise<boolean> {
  const compiled = new Map<string, ReturnType<typeof compileWhen>>();
  return async (source, facts) => {
    if (!compiled.has(source)) compiled.set(source, compileWhen(source));
    return (await compiled.get(source)!)(facts);
  };
}
