import { type Fields, fieldsOf, itemsOf } from "../../../json-value.js";
import type { Request } from "../../wire.js";
import { roleOf, toolChoiceOf } from "../chat/request.js";
import { inputOf } from "../message.js";
import { blocksOf, type Content, type Part, type Prompt, resultOf, text, unknownRoles } from "../prompt.js";

const isMessage = ({ type = "message" }: Fields): boolean => type === "message";

function contentOf(block: Fields): Content {
  if (block.type === "input_text" || block.type === "output_text") return text(block.text);
  if (block.type === "input_image" || block.type === "input_file")
    return { kind: "image", data: block.image_url ?? block.file_data ?? block.file_url };
  return { kind: "other", type: block.type };
}

function partsOf(item: Fields): Part[] {
  const { content, ...rest } = item;
  const as = (role: string, ...contents: Content[]): Part[] => contents.map((one) => ({ ...one, role, source: item }));
  if (isMessage(item)) {
    const blocks = blocksOf(content, item.role === "assistant" ? "output_text" : "input_text");
    return blocks.map((block) => ({ ...contentOf(block), role: roleOf(item.role), source: { ...rest, ...block } }));
  }
  switch (item.type) {
    case "function_call":
      return as("assistant", { kind: "call", id: item.call_id, name: item.name, input: inputOf(item.arguments) });
    case "custom_tool_call":
      return as("assistant", { kind: "call", id: item.call_id, name: item.name, input: { input: item.input } });
    case "function_call_output":
    case "custom_tool_call_output":
      return as("user", ...resultOf(item.call_id, blocksOf(item.output, "input_text").map(contentOf)));
    case "reasoning":
      return as("assistant", { kind: "thinking" });
    default:
      return as("assistant", { kind: "other", type: item.type });
  }
}

export function readResponsesRequest({ body }: Request): Prompt {
  const { model, instructions, input, tools, ...fields } = body;
  const items = typeof input === "string" ? [{ role: "user", content: input }] : itemsOf(input);
  const hasBadArguments = items.some((item) => item.type === "function_call" && typeof item.arguments !== "string");
  return {
    model,
    parts: [{ role: "system", content: instructions }, ...items].flatMap(partsOf),
    tools: itemsOf(tools).map((source) => ({
      name: source.name ?? source.type,
      description: source.description,
      schema: source.parameters,
      source,
    })),
    settings: {
      stream: fields.stream,
      maxTokens: fields.max_output_tokens,
      temperature: fields.temperature,
      topP: fields.top_p,
      toolChoice: toolChoiceOf(fields.tool_choice, fieldsOf(fields.tool_choice).name),
      outputSchema: fieldsOf(fieldsOf(fields.text).format).schema,
    },
    fields,
    settingOf: {
      stream: "stream",
      max_output_tokens: "maxTokens",
      temperature: "temperature",
      top_p: "topP",
      tool_choice: "toolChoice",
    },
    problems: [
      ...unknownRoles(items.filter(isMessage), ["system", "developer", "user", "assistant"]),
      ...(hasBadArguments ? ["a call whose arguments are not JSON text"] : []),
    ],
  };
}
