import { type Fields, fieldsOf, itemsOf } from "../../../json-value.js";
import type { Request } from "../../wire.js";
import { blocksOf, type Content, type Part, type Prompt, resultOf, text, unknownRoles } from "../prompt.js";

function contentsOf(block: Fields): Content[] {
  switch (block.type) {
    case "text":
      return [text(block.text)];
    case "thinking":
    case "redacted_thinking":
      return [{ kind: "thinking" }];
    case "image":
    case "document": {
      const { url, media_type, data } = fieldsOf(block.source);
      return [{ kind: "image", data: url ?? `data:${media_type};base64,${data}` }];
    }
    case "tool_use":
      return [{ kind: "call", id: block.id, name: block.name, input: block.input }];
    case "tool_result":
      return resultOf(block.tool_use_id, blocksOf(block.content, "text").flatMap(contentsOf), block.is_error);
    default:
      return [{ kind: "other", type: block.type }];
  }
}

function partsOf({ role, content }: Fields): Part[] {
  return blocksOf(content, "text").flatMap((source) => contentsOf(source).map((one) => ({ ...one, role, source })));
}

export function readAnthropicRequest({ body }: Request): Prompt {
  const { model, system, messages, tools, ...fields } = body;
  const choice = fieldsOf(fields.tool_choice);
  return {
    model,
    parts: [{ role: "system", content: system }, ...itemsOf(messages)].flatMap(partsOf),
    tools: itemsOf(tools).map((source) => ({
      name: source.name,
      description: source.description,
      schema: source.input_schema,
      source,
    })),
    settings: {
      stream: fields.stream,
      maxTokens: fields.max_tokens,
      temperature: fields.temperature,
      topP: fields.top_p,
      stop: fields.stop_sequences,
      toolChoice: choice.type === "tool" ? `tool ${choice.name}` : choice.type,
      outputSchema: fieldsOf(fieldsOf(fields.output_config).format ?? fields.output_format).schema,
    },
    fields,
    settingOf: {
      stream: "stream",
      max_tokens: "maxTokens",
      temperature: "temperature",
      top_p: "topP",
      stop_sequences: "stop",
      tool_choice: "toolChoice",
    },
    problems: [
      ...unknownRoles(itemsOf(messages), ["user", "assistant", "system"]),
      ...(fields.max_tokens === undefined ? ["a request without max_tokens"] : []),
    ],
  };
}
