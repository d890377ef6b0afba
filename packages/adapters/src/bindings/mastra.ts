import { conversationOf } from "../access/conversation.js";
import { type KitOptions, openKit } from "../kit/kit.js";
import type { Plan } from "../kit/send.js";
import type { ModelRequest } from "../requests/request.js";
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
  const { kit, plan, runIn } = openKit(options);
  const { name, description, inputSchema } = kit.tool;
  // Mastra knows a JSON Schema by this key.
  const schema = { $schema: "http://json-schema.org/draft-07/schema#", ...inputSchema };
  /** By the model of one run, the tool that knows what that model was last sent. */
  const toolOf = new WeakMap<object, object>();

  function wrap<Model extends object>(given: Model): Model {
    let latest: ModelRequest | undefined;
    const planAndKeep: Plan = (read) =>
      plan(() => {
        latest = read();
        return latest;
      });
    const model = modelWith(given, planAndKeep);
    const execute = (input: unknown): Promise<string> => runIn(latest && conversationOf(latest.messages), input);
    toolOf.set(model, { id: name, description, inputSchema: schema, execute });
    return model;
  }
  return {
    id: "pith",
    processInputStep({ model: given, tools, activeTools }) {
      const model = toolOf.has(given) ? given : wrap(given);
      return {
        model,
        tools: { ...tools, [name]: toolOf.get(model) },
        ...(activeTools?.length && { activeTools: [...new Set([...activeTools, name])] }),
      };
    },
  };
}
