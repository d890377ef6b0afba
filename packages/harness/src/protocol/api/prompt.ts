import { type Fields, isObject } from "../../json-value.js";

/** What every API can say, under the names that `mayChange` takes. */
export const SETTINGS = ["stream", "maxTokens", "temperature", "topP", "stop", "toolChoice", "outputSchema"] as const;
export type Setting = (typeof SETTINGS)[number];

export type Content =
  | { kind: "text"; texts: string[] }
  | { kind: "thinking" }
  /** `data` is a URL, with the bytes in it if they came inline. */
  | { kind: "image"; data: unknown }
  | { kind: "call"; id: unknown; name: unknown; input: unknown }
  /** `values` are other ways to read a result that came as an object. */
  | { kind: "result"; id: unknown; name?: unknown; texts: string[]; values?: unknown[]; isError?: unknown }
  | { kind: "other"; type: unknown };

/** `source` is the piece of the request that it was read from. */
export type Part = Content & { role: unknown; source: unknown };

export interface Tool {
  name: unknown;
  description: unknown;
  schema: unknown;
  source: unknown;
}

/** A request, in no API's words. */
export interface Prompt {
  model: unknown;
  /** The system prompt and the conversation, in order. Roles are `system`, `user` and `assistant`. */
  parts: Part[];
  tools: Tool[];
  /** A tool choice is `auto`, `none`, `any` or `tool NAME`. */
  settings: Partial<Record<Setting, unknown>>;
  /** The body's other fields as they came, and the setting that each stands for, if any. */
  fields: Fields;
  settingOf: Readonly<Record<string, Setting>>;
  /** Why the API would refuse it. */
  problems: string[];
}

export const text = (value: unknown): Content => ({ kind: "text", texts: [String(value ?? "")] });

/** Content is a list of blocks, or a string that stands for one of this type. */
export function blocksOf(content: unknown, type: string): Fields[] {
  if (typeof content === "string") return [{ type, text: content }];
  return Array.isArray(content) ? content.map((block) => (isObject(block) ? block : { type: typeof block })) : [];
}

/** A tool's result, followed by what it holds besides text. */
export function resultOf(id: unknown, contents: Content[], isError?: unknown): Content[] {
  const texts = contents.flatMap((content) => (content.kind === "text" ? content.texts : []));
  return [{ kind: "result", id, texts, isError }, ...contents.filter(({ kind }) => kind !== "text")];
}

export function unknownRoles(messages: readonly Fields[], roles: readonly unknown[]): string[] {
  const unknown = new Set(messages.map(({ role }) => role).filter((role) => !roles.includes(role)));
  return [...unknown].map((role) => `a message with the role ${JSON.stringify(role)}, which its API does not have`);
}
