import { FormatError } from "@pith/fixture-schema";
import { gateway, jsonSchema, type LanguageModel, type Tool, type ToolSet } from "ai";
import { LRUCache } from "lru-cache";
import type { Conversation } from "../access/conversation.js";
import { stringsIn } from "../access/reply-calls.js";
import { fieldsOf } from "../json-value.js";
import { type KitOptions, type OpenKit, openKit } from "../kit/kit.js";
import type { RecoveryInput } from "../recovery-declaration.js";
import { conversationIn, modelWith } from "./language-model.js";

type WithRecovery<Tools> = Tools & { pith_retrieve: Tool<RecoveryInput, string> };
type ModelOutput = Awaited<ReturnType<NonNullable<Tool["toModelOutput"]>>>;
type Settings = { model: LanguageModel; tools?: ToolSet };

const NEED_A_HISTORY = ["foldRereads", "retireOldResults", "models", "contextWindow"] as const;
/** More calls of one tool than a model makes at once. */
const OPEN_CALLS = 32;

/** The same settings, with a model that is sent the compacted history, and `pith_retrieve` among the tools. */
export function withPith<const Given extends Settings>(
  settings: Given,
  options?: KitOptions,
): Omit<Given, "model" | "tools"> & { model: LanguageModel; tools: WithRecovery<Given["tools"] & {}> };
/** The same tools, of which the model reads each result compacted on its own, and `pith_retrieve`. */
export function withPith<Tools extends ToolSet>(tools: Tools, options?: KitOptions): WithRecovery<Tools>;
export function withPith(given: Settings | ToolSet, options: KitOptions = {}): object {
  const opened = openKit(options);
  const { name, description, inputSchema } = opened.kit.tool;
  const run = (input: unknown, context: unknown): Promise<string> => opened.runIn(callerOf(context), input);
  const recovery = { [name]: { description, inputSchema: jsonSchema(inputSchema), execute: run } };
  if (typeof given.model === "string" || "specificationVersion" in fieldsOf(given.model)) {
    const { model, tools } = given as Settings;
    const resolved =
      typeof model === "string" ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model) : model;
    return { ...given, model: modelWith(resolved, opened.plan), tools: { ...tools, ...recovery } };
  }
  const option = NEED_A_HISTORY.find((key) => options[key]);
  if (option) throw new FormatError("withPith", option, "needs the history: call withPith({ model, tools })");
  const tools = Object.entries(given as ToolSet).map(([key, tool]) => [
    key,
    options.exact?.includes(key) ? tool : toolWith(key, tool, opened),
  ]);
  return { ...Object.fromEntries(tools), ...recovery };
}

/** Mastra gives a tool a `requestContext`, and `messages` that lack the results of the run. */
function callerOf(context: unknown): Conversation | undefined {
  const { messages } = fieldsOf(context);
  return Array.isArray(messages) && !("requestContext" in fieldsOf(context)) ? conversationIn(messages) : undefined;
}

/** Works through `toModelOutput`, so the model reads the view while the program still gets the result. */
function toolWith(name: string, tool: Tool, { kit, handOn }: OpenKit): Tool {
  // Mastra gives `toModelOutput` the bare result, so the call that it answers is looked up by it.
  const inputs = new LRUCache<NonNullable<unknown>, { input: unknown }>({ max: OPEN_CALLS });
  const execute: Tool["execute"] = (input, context) => {
    const caller = /p\d{15}/.test(stringsIn(input).join()) && callerOf(context);
    // A sub-agent's first fetch is a whole request away.
    if (caller) void handOn(caller, input);
    const running = tool.execute!(input, context);
    Promise.resolve(running).then(
      (output) => output != null && inputs.set(output, { input }),
      () => {},
    );
    return running;
  };
  const toModelOutput: Tool["toModelOutput"] = async (given) => {
    const isBare = !("toolCallId" in fieldsOf(given) && "output" in fieldsOf(given));
    const output = isBare ? given : given.output;
    const call = isBare ? inputs.get(output) : given;
    inputs.delete(output);
    const plain =
      typeof output === "string" ? { type: "text", value: output } : { type: "json", value: output ?? null };
    const original = (await tool.toModelOutput?.(given)) ?? (plain as ModelOutput);
    // A call that cannot be seen may have been a read.
    if (!call || !("value" in fieldsOf(original))) return original;
    const { type, value } = original as Extract<ModelOutput, { value: unknown }>;
    const keepShape = tool.type === "provider" || type === "content";
    const view = await kit.result(value, { tool: name, args: call.input, keepShape });
    if (view === value) return original;
    return {
      ...original,
      type: typeof view === "string" ? type.replace("json", "text") : type,
      value: view,
    } as ModelOutput;
  };
  return Object.assign(Object.create(Object.getPrototypeOf(tool)), tool, tool.execute && { execute }, {
    toModelOutput,
  });
}
