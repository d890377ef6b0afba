/** A request's history as one list of items, whichever API or framework it is for, and the parts that several APIs share. */
import { type Change, itemsOf, type Node } from "./node.js";

/** The keys whose values the dialects look inside. */
export const OPEN_KEYS: ReadonlySet<string> = new Set(
  `system content output tool_calls function custom outcome tools cache_control caller request parts prompt_cache_options
  systemInstruction functionDeclarations functionCall function_call functionResponse function_response response`.split(
    /\s+/,
  ),
);

export interface ToolUse {
  name: string;
  /** The arguments, or the text of a free-form call. */
  input: unknown;
}

export interface CallItem {
  role: "call";
  id: string | undefined;
  name: string;
  /** Its arguments: an object, one free text, or with `isJson` the JSON of an object as a text. */
  args: Node | undefined;
  isJson?: boolean;
  /** It has to come back as it was. */
  isSigned?: boolean;
  /** Its result goes to a program, or is not sent on. The model does not read it. */
  isUnseen?: boolean;
}

/** A string in the request that a tool printed. */
export interface ResultText {
  node: Node;
  exitCode?: number | undefined;
}

export interface ResultItem {
  role: "result";
  id: string | undefined;
  texts: readonly ResultText[];
  isError?: boolean | undefined;
}

export type RequestItem =
  | Speech
  | CallItem
  | ResultItem
  /** Without `leaveOut`, the provider itself drops it once it no longer holds. */
  | { role: "reasoning"; chars: number; leaveOut?: Change | undefined }
  /** Tools that are offered from here on. */
  | { role: "tools"; tools: Node }
  /** The server has replaced all that came before by a summary. */
  | { role: "summary" };

export interface Message {
  node?: Node;
  items: readonly RequestItem[];
  /** Its cache marks. */
  marks?: readonly Node[] | undefined;
}

export interface Dialect {
  /** Of its requests' address. */
  path: RegExp;
  /** Where the history's messages are. */
  list: { key: string; depth: number };
  items(message: Node): RequestItem[];
  /** Its cache goes by marks on blocks. */
  takesMarks?: boolean;
  /** The host does not tell the model a command's exit code, so a view says it. */
  hidesExitCode?: boolean;
  /** Whether the server may drop old results without a trace in the history. */
  dropsResults?(request: Node): boolean;
}

export function messageOf(node: Node, dialect: Dialect): Message {
  const marks = marksIn(node.get("content"), []);
  return { node, items: dialect.items(node), marks: marks.length > 0 ? marks : undefined };
}

/** Adds the cache marks of a list of blocks. */
export function marksIn(blocks: Node | undefined, marks: Node[]): Node[] {
  for (const block of itemsOf(blocks)) {
    marksIn(block.get("content"), marks);
    const mark = block.get("cache_control");
    if (mark?.get("type")) marks.push(mark);
  }
  return marks;
}

/** Content is a string, or a list of parts of which some are text. */
export function textsOf(content: Node | undefined): ResultText[] {
  const parts = content?.items;
  if (!parts) return content?.isString ? [{ node: content }] : [];
  const texts: ResultText[] = [];
  for (const part of parts) {
    const node = part.get("text");
    if (node?.isString && /^(?:input_|output_)?text$/.test(part.text("type") ?? "text")) texts.push({ node });
  }
  return texts;
}

/** How hosts open their reminders and instructions, which are not the user's words. */
const HOSTS_NOTE = /^\s*(?:<[\w-]+>|# AGENTS\.md instructions)/;

/** Only text is measured, because clients move cache marks and turn strings into parts from one turn to the next. */
export class Speech {
  readonly role: "user" | "assistant";
  readonly chars: number = 0;
  private readonly texts: readonly ResultText[];
  private words: string | undefined;

  constructor(speaker: string | undefined, content: Node | undefined) {
    this.role = speaker === "assistant" || speaker === "model" ? "assistant" : "user";
    this.texts = textsOf(content);
    for (const { node } of this.texts) this.chars += node.size;
    if (this.role === "user" && speaker !== "user") this.words = "";
  }

  get text(): string {
    this.words ??= this.all.filter((text) => !HOSTS_NOTE.test(text)).join("\n");
    return this.words;
  }

  get notes(): string {
    return this.all.filter((text) => this.text === "" || HOSTS_NOTE.test(text)).join("\n");
  }

  private get all(): string[] {
    return this.texts.map(({ node }) => node.value() as string);
  }
}

/** Whether a call or result belongs to code that the model started, and not to the model itself. */
export const hasCaller = (item: Node): boolean => (item.get("caller")?.text("type") ?? "direct") !== "direct";

/** A reply may not be empty, and to take it out could leave an order of messages that is refused. */
export const EMPTY_REPLY = { type: "text", text: "(no reply)" };

/** These items of a list, which are its reasoning. A signature holds the whole of that, and the text beside it a summary. */
export function reasoningIn(list: Node, thoughts: readonly Node[]): RequestItem {
  let chars = 0;
  for (const thought of thoughts) chars += (thought.get("signature") ?? thought.get("metadata") ?? thought).size;
  const isAll = thoughts.length === itemsOf(list).length;
  return {
    role: "reasoning",
    chars,
    leaveOut: isAll ? { node: list, value: [EMPTY_REPLY] } : { node: list, without: thoughts },
  };
}
