import { type Fields, fieldsOf, isObject } from "../../../json-value.js";
import type { Request } from "../../wire.js";
import { type Content, type Part, type Prompt, text, unknownRoles } from "../prompt.js";

/** The API takes each field in snake case too, and one item in place of a list. */
function camel(value: unknown): Fields {
  const entries = Object.entries(fieldsOf(value));
  return Object.fromEntries(
    entries.map(([key, field]) => [key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()), field]),
  );
}
const listOf = (value: unknown): Fields[] => [value ?? []].flat().map(camel);

/** A result must be an object, and these are the keys under which clients put one that is not. */
const WRAPPERS = ["output", "content", "result", "error"];

export const streams = (path: string): boolean => path.includes("streamGenerateContent");

function contentOf(part: Fields): Content {
  if (part.thought) return { kind: "thinking" };
  if (part.functionCall) {
    const { id, name, args = {} } = fieldsOf(part.functionCall);
    return { kind: "call", id, name, input: args };
  }
  if (part.functionResponse) {
    const { id, name, response } = fieldsOf(part.functionResponse);
    const values = [
      ...WRAPPERS.flatMap((key) => (key in fieldsOf(response) ? [fieldsOf(response)[key]] : [])),
      response,
    ];
    return {
      kind: "result",
      id,
      name,
      texts: [typeof values[0] === "string" ? values[0] : JSON.stringify(response ?? null)],
      values,
    };
  }
  if (part.inlineData ?? part.fileData) {
    const { fileUri, mimeType, data } = camel(part.inlineData ?? part.fileData);
    return { kind: "image", data: fileUri ?? `data:${mimeType};base64,${data}` };
  }
  return "text" in part ? text(part.text) : { kind: "other", type: Object.keys(part)[0] };
}

function partsOf({ role = "user", parts }: Fields): Part[] {
  const ours = role === "model" ? "assistant" : role === "function" ? "user" : role;
  return listOf(parts).map((source) => ({ ...contentOf(source), role: ours, source }));
}

function toolChoiceOf(toolConfig: unknown): unknown {
  const { mode, allowedFunctionNames: names } = camel(camel(toolConfig).functionCallingConfig);
  return Array.isArray(names) && names.length === 1 ? `tool ${names[0]}` : mode && String(mode).toLowerCase();
}

export function readGeminiRequest({ path, body }: Request): Prompt {
  // Code Assist wraps the request, and names the model beside it.
  const { request, ...outer } = body;
  const { model, systemInstruction, contents, tools, generationConfig, ...others } = {
    ...camel(outer),
    ...camel(request),
  };
  const config = camel(generationConfig);
  const parts = [{ ...camel(systemInstruction), role: "system" }, ...listOf(contents)].flatMap(partsOf);
  const hasBareResult = parts.some((part) => part.kind === "result" && !isObject(part.values!.at(-1)));
  return {
    model: /\/models\/([^:?]+?)(?::|%3A)/.exec(path)?.[1] ?? model,
    parts,
    tools: listOf(tools)
      .flatMap((tool) => (tool.functionDeclarations ? listOf(tool.functionDeclarations) : [tool]))
      .map((source) => ({
        name: source.name ?? Object.keys(source)[0],
        description: source.description,
        schema: source.parametersJsonSchema ?? source.parameters,
        source,
      })),
    settings: {
      stream: streams(path),
      maxTokens: config.maxOutputTokens,
      temperature: config.temperature,
      topP: config.topP,
      stop: config.stopSequences,
      toolChoice: toolChoiceOf(others.toolConfig),
      outputSchema: config.responseJsonSchema ?? config.responseSchema,
    },
    fields: { ...others, ...config, stream: streams(path) },
    settingOf: {
      stream: "stream",
      maxOutputTokens: "maxTokens",
      temperature: "temperature",
      topP: "topP",
      stopSequences: "stop",
      toolConfig: "toolChoice",
    },
    problems: [
      ...unknownRoles(listOf(contents), ["user", "model", "function", undefined]),
      ...(hasBareResult ? ["a functionResponse whose response is not an object"] : []),
    ],
  };
}
