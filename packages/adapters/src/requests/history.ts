/** Translates a request's items into the router's, and the router's edits into changes of the request. */
import type { Arguments, FramedItem, FramedResult, HistoryEdit, HistoryItem } from "@pith/router-policy";
import { type KnownCall, translate, unknownCall, useOf } from "./calls.js";
import { type Frame, frameOf } from "./frames.js";
import type { CallItem, Message, RequestItem, ResultItem, ResultText } from "./items.js";
import { type Change, hashOf } from "./node.js";
import type { ModelRequest } from "./request.js";

/** A program is polled again within so many results, if at all. */
const POLLED_WITHIN = 200;
const NO_TEXT: FramedResult = { outputs: [{}], options: { profile: "off" }, frame: () => "" };

/** One text of a result. It is decoded only if the router opens it. */
export class Result implements FramedItem {
  readonly role = "result";
  readonly key: string;
  private read: { call: KnownCall; frame: Frame } | undefined;

  constructor(
    private readonly history: History,
    private readonly place: number,
    readonly made: CallItem | undefined,
    private readonly item: ResultItem,
    /** Nothing for a result that the model does not read, which still tells that its turn goes on. */
    readonly text: ResultText | undefined,
  ) {
    this.key = keyOf(made) + keyOf(text);
  }

  open(): FramedResult {
    if (!this.text) return NO_TEXT;
    const { call, frame } = this.decode();
    const { texts, isError } = this.item;
    // OpenCode 2 gives the exit code in a text of its own, after the output.
    const last =
      call.kind === "shell" && texts.length === 2
        ? frameOf(texts[1]!.node.value() as string, true).outputs[0]
        : undefined;
    const stated = last?.text === "" ? last.exitCode : undefined;
    const main = stated === undefined ? texts.at(-1) : texts[0];
    // Codex's code mode has a header in a text of its own too. Neither is a run of the command.
    if (this.text !== main && frame.outputs.every(({ text }) => text === "")) return NO_TEXT;
    // Claude Code gives the code of a failure only. Other hosts do not call a command's failure an error.
    const implied =
      this.text.exitCode ?? stated ?? (call.execution.toolName === "Bash" && isError === false ? 0 : undefined);
    const isHidden = this.history.hidesExitCode && this.text.exitCode && !frame.outputs[0]?.exitCode;
    const notice = isHidden ? `Exit code ${this.text.exitCode}\n` : "";
    return {
      outputs: frame.outputs.map(({ text, exitCode = implied, running }) => ({
        combinedText: text,
        exitCode,
        partial: running ? true : undefined,
        ...call.execution,
      })),
      options: this.history.exact.includes(call.execution.toolName ?? "") ? { profile: "off" } : call.options,
      call: this.text === main ? this.editableArguments() : undefined,
      isError,
      isPoll: Boolean(call.polls?.length),
      isEarlierPrint: this.text !== main,
      frame: (views, isRetired) => (isRetired ? "" : notice) + frame.fill(views, isRetired),
    };
  }

  /** What to write for these arguments of its call. */
  encode(args: Arguments): unknown {
    return this.made!.isJson ? JSON.stringify(args) : this.made!.args!.isString ? args.input : args;
  }

  private decode(): { call: KnownCall; frame: Frame } {
    if (!this.read) {
      const call = this.made ? translate(useOf(this.made), (handle) => this.findRunning(handle)) : unknownCall("tool");
      this.read = { call, frame: frameOf((this.text?.node.value() as string) ?? "", call.kind === "shell") };
    }
    return this.read;
  }

  private findRunning(handle: string): KnownCall | undefined {
    const earlier = this.history.results.slice(Math.max(0, this.place - POLLED_WITHIN), this.place);
    const [, id = ""] = handle.split(" ");
    const isAbout = (result: Result): boolean => {
      const { call, frame } = result.decode();
      return call.polls?.includes(handle) || frame.outputs.some(({ running }) => running === handle);
    };
    const mayName = ({ made, text, read }: Result): boolean =>
      read !== undefined || [made?.args, text?.node].some((node) => node?.json().includes(id));
    return earlier.findLast((result) => mayName(result) && isAbout(result))?.decode().call;
  }

  private editableArguments(): Arguments | undefined {
    if (!this.made?.args || this.made.isSigned) return undefined;
    const { input } = useOf(this.made);
    if (typeof input === "string") return this.made.isJson ? undefined : { input };
    // Writing the arguments again would round such a number.
    const isExact = !/[:,[]\s*-?[\d.]{16}/.test(this.made.args.json());
    return isExact && typeof input === "object" && input !== null && !Array.isArray(input)
      ? (input as Arguments)
      : undefined;
  }
}

/** An item comes again with every later request, as the same object, and is hashed once. */
function keyOf(item: (CallItem & { key?: string }) | (ResultText & { key?: string }) | undefined): string {
  if (!item) return "";
  item.key ??=
    "node" in item ? item.node.hash() + (item.exitCode ?? "") : hashOf(`${item.id} ${item.name} ${item.args?.json()}`);
  return item.key;
}

/** The router's items for a request's messages, which may be added to. */
export class History {
  readonly items: HistoryItem[] = [];
  readonly results: Result[] = [];
  /** For each message, the index of its first item. */
  readonly starts: number[] = [];
  readonly hidesExitCode: boolean;
  /** Some servers use an id again on every turn, so the latest call with an id is the one that counts. */
  private readonly calls = new Map<string | undefined, CallItem>();

  constructor(
    { messages, hidesExitCode = false }: Pick<ModelRequest, "messages" | "hidesExitCode">,
    /** The tools whose results are left alone. */
    readonly exact: readonly string[] = [],
  ) {
    this.hidesExitCode = hidesExitCode;
    for (const message of messages) this.add(message);
  }

  add({ items }: Message): void {
    this.starts.push(this.items.length);
    for (const item of items) {
      if (item.role === "result") this.addResult(item);
      else if (item.role === "call") {
        if (item.id !== undefined) this.calls.set(item.id, item);
        this.items.push({ role: "assistant", chars: item.args?.size ?? 0 });
      } else if (item.role !== "tools") this.items.push(item as HistoryItem);
    }
  }

  changesOf({ edits }: Pick<HistoryEdit, "edits">): Change[] {
    const changes: Change[] = [];
    for (let at = 0; at < edits.length; at++) {
      const edit = edits[at];
      if (!edit) continue;
      const item = this.items[at] as Result | Extract<RequestItem, { role: "reasoning" }>;
      if (item.role === "reasoning") {
        if (item.leaveOut) changes.push(item.leaveOut);
        continue;
      }
      if (item.text) changes.push({ node: item.text.node, value: edit.text });
      if (edit.args) changes.push({ node: item.made!.args!, value: item.encode(edit.args) });
    }
    return changes;
  }

  /** The items of a message: from the first index, up to the second. */
  itemsOf(message: number): [from: number, to: number] {
    return [this.starts[message] ?? this.items.length, this.starts[message + 1] ?? this.items.length];
  }

  private addResult(item: ResultItem): void {
    const made = this.calls.get(item.id);
    // A call has one result, and its arguments can be changed only once.
    if (made && !made.isUnseen) this.calls.set(item.id, { ...made, isSigned: true });
    for (const text of made?.isUnseen || item.texts.length === 0 ? [undefined] : item.texts) {
      const result = new Result(this, this.results.length, made, item, text);
      this.results.push(result);
      this.items.push(result);
    }
  }
}
