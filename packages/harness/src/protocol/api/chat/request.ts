import { type Fields, fieldsOf, itemsOf } from "../../../json-value.js";
import type { Request } from "../../wire.js";
import { inputOf } from "../message.js";
import { blocksOf, type Content, type Part, type Prompt, resultOf, text, unknownRoles } from "../prompt.js";

/** The roles of both of OpenAI's APIs. */
export const roleOf = (role: unknown): unknown => (role === "developer" ? "system" : role === "tool" ? "user" : role);

export function toolChoiceOf(choice: unknown, name: unknown): unknown {
  return name ? `tool ${name}` : choice === "required" ? "any" : choice;
}

function contentOf(block: Fields): Content {
  if (block.type === "text" || block.type === "refusal") return text(block[block.type]);
  if (block.type === "image_url") return { kind: "image", data: fieldsOf(block.image_url).url };
  if (block.type === "file") return { kind: "image", data: fieldsOf(block.file).file_data };
  return { kind: "other", type: block.type };
}

function partsOf(message: Fields): Part[] {
  const { content, tool_calls, ...rest } = message;
  const role = roleOf(message.role);
  const blocks = blocksOf(content, "text");
  if (message.role === "tool") {
    return resultOf(message.tool_call_id, blocks.map(contentOf)).map((one) => ({ ...one, role, source: message }));
  }
  const calls = itemsOf(tool_calls).map((call): Part => {
    const { name, arguments: input } = fieldsOf(call.function ?? call.custom);
    return { kind: "call", id: call.id, name, input: inputOf(input), role, source: { ...rest, ...call } };
  });
  return [...blocks.map((block) => ({ ...contentOf(block), role, source: { ...rest, ...block } })), ...calls];
}

export function readChatRequest({ body }: Request): Prompt {
  const { model, messages, tools, ...fields } = body;
  const calls = itemsOf(messages).flatMap(({ tool_calls }) => itemsOf(tool_calls));
  const hasBadArguments = calls.some((call) => !call.custom && typeof fieldsOf(call.function).arguments !== "string");
  return {
    model,
    parts: itemsOf(messages).flatMap(partsOf),
    tools: itemsOf(tools).map((source) => {
      const { name, description, parameters } = fieldsOf(source.function ?? source.custom);
      return { name, description, schema: parameters, source };
    }),
    settings: {
      stream: fields.stream,
      maxTokens: fields.max_completion_tokens ?? fields.max_tokens,
      temperature: fields.temperature,
      topP: fields.top_p,
      stop: typeof fields.stop === "string" ? [fields.stop] : fields.stop,
      toolChoice: toolChoiceOf(fields.tool_choice, fieldsOf(fieldsOf(fields.tool_choice).function).name),
      outputSchema: fieldsOf(fieldsOf(fields.response_format).json_schema).schema,
    },
    fields,
    settingOf: {
      stream: "stream",
      max_tokens: "maxTokens",
      max_completion_tokens: "maxTokens",
      temperature: "temperature",
      top_p: "topP",
      stop: "stop",
      tool_choice: "toolChoice",
    },
    problems: [
      ...unknownRoles(itemsOf(messages), ["system", "developer", "user", "assistant", "tool"]),
      ...(hasBadArguments ? ["a call whose arguments are not JSON text"] : []),
    ],
  };
}
