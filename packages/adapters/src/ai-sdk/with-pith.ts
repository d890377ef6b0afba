/** Works through each tool's `toModelOutput`, so the model reads the view while the program still gets the result. */
import { MemoryStore, type Store } from "@pith/ccr-cache";
import { type CompactorOptions, createCompactor } from "@pith/router-policy";
import type { Tool, ToolSet } from "ai";
import { fieldsOf } from "../json-value.js";
import { RECOVERY_DESCRIPTION, RECOVERY_TOOL, type RecoveryInput, recover, recoveryInput } from "../recovery-tool.js";
import { type Call, createShrink, type Shrink, shrinkBlocks } from "../shrink.js";

type ModelOutput = Awaited<ReturnType<NonNullable<Tool["toModelOutput"]>>>;

export interface PithToolOptions extends Omit<CompactorOptions, "store" | "recovery"> {
  /** Default: a new `MemoryStore`. Give a lasting one if a conversation outlives the returned tools. */
  store?: Store;
  /** Tools whose results stay exact, besides those named like a file read. */
  exact?: readonly string[];
}

/** The same tools, whose results the model reads compacted, and `pith_retrieve` to fetch what was folded. */
export function withPith<Tools extends ToolSet>(
  tools: Tools,
  { store = new MemoryStore(), exact = [], ...settings }: PithToolOptions = {},
): Tools & { pith_retrieve: Tool<RecoveryInput, string> } {
  const compactor = createCompactor({ ...settings, store, recovery: { tool: RECOVERY_TOOL } });
  const shrink = createShrink({ host: "ai-sdk", open: async () => ({ compactor }) });
  const wrapped = Object.entries(tools).map(([name, tool]: [string, Tool]) => {
    if (exact.includes(name)) return [name, tool];
    const toModelOutput: Tool["toModelOutput"] = async (result) => {
      const { input, output } = result;
      const plain: ModelOutput =
        typeof output === "string" ? { type: "text", value: output } : { type: "json", value: output ?? null };
      const original = (await tool.toModelOutput?.(result)) ?? plain;
      const call = { tool: name, args: input };
      // The result of a tool that a provider defines must keep its shape.
      return (await shrinkOutput(original, call, shrink, tool.type === "provider").catch(() => undefined)) ?? original;
    };
    return [name, { ...tool, toModelOutput }];
  });
  const retrieve: Tool<RecoveryInput, string> = {
    description: RECOVERY_DESCRIPTION,
    inputSchema: recoveryInput,
    execute: (input) => recover(store, input),
  };
  return { ...Object.fromEntries(wrapped), [RECOVERY_TOOL]: retrieve };
}

async function shrinkOutput(
  result: ModelOutput,
  call: Call,
  shrink: Shrink,
  keepShape: boolean,
): Promise<ModelOutput | undefined> {
  if (result.type === "text" || result.type === "error-text") {
    const value = await shrink({ ...call, output: result.value });
    return value === undefined ? undefined : { ...result, value };
  }
  if (result.type === "content") {
    const value = await shrinkBlocks(result.value, call, shrink);
    return value && { ...result, value };
  }
  if (result.type !== "json") return undefined;

  // As one JSON string, a command's lines would be hidden from the reducers.
  const fields = { ...fieldsOf(result.value) };
  const streams = ["stdout", "stderr", "output"].filter((key) => typeof fields[key] === "string");
  const exitCode = [fields.exitCode, fields.exit_code].find((code) => typeof code === "number");
  for (const key of streams)
    fields[key] = (await shrink({ ...call, exitCode, output: String(fields[key]) })) ?? fields[key];
  if (streams.length > 0) return { ...result, value: fields as typeof result.value };
  const value = keepShape ? undefined : await shrink({ ...call, output: JSON.stringify(result.value) });
  return value === undefined ? undefined : { ...result, type: "text", value };
}
