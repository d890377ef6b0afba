import { type KitOptions, openKit } from "../kit/kit.js";
import { modelWith } from "./language-model.js";

interface Step<Model> {
  model: Model;
  tools?: Record<string, unknown> | undefined;
  activeTools?: string[] | undefined;
}

export interface PithProcessor {
  id: "pith";
  processInputStep<Model extends object>(step: Step<Model>): Step<Model>;
}

/** For an agent's `inputProcessors`. It changes what the model is sent, and nothing that Mastra's memory keeps. */
export function pithProcessor(options?: KitOptions): PithProcessor {
  const { kit, plan } = openKit(options);
  const { name, description, inputSchema, run } = kit.tool;
  // Mastra knows a JSON Schema by this key.
  const schema = { $schema: "http://json-schema.org/draft-07/schema#", ...inputSchema };
  const tool = { id: name, description, inputSchema: schema, execute: run };
  const wrapped = new WeakSet<object>();
  return {
    id: "pith",
    processInputStep({ model: given, tools, activeTools }) {
      const model = wrapped.has(given) ? given : modelWith(given, plan);
      wrapped.add(model);
      return {
        model,
        tools: { ...tools, [name]: tool },
        ...(activeTools?.length && { activeTools: [...new Set([...activeTools, name])] }),
      };
    },
  };
}
