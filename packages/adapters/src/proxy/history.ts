import type { HistoryItem } from "@pith/router-policy";
import { Calls } from "./calls.js";
import { type Dialect, preambleChars, type WireItem, type WireText } from "./dialects.js";
import { type Frame, frameOf } from "./frames.js";
import type { ModelRequest } from "./request-reader.js";

/** A string of the request that holds tool output. */
export interface Slot {
  start: number;
  end: number;
  frame: Frame;
}

export interface History {
  /** Runs of items that the model is sure to see together. A view may point back only within its run. */
  runs: HistoryItem[][];
  /** The outputs of their frames are, in order, the results of the runs. */
  slots: Slot[];
  /** How many of the results come before the model's last turn. The others are new in this request. */
  answered: number;
}

/** A result comes again with every later request, as the same object, and is decoded once. */
const frames = { shell: new WeakMap<WireText, Frame>(), other: new WeakMap<WireText, Frame>() };

function frameFor(text: WireText, isShell: boolean): Frame {
  const known = isShell ? frames.shell : frames.other;
  if (!known.has(text)) known.set(text, frameOf(text.span.value() as string, isShell));
  return known.get(text)!;
}

/** Translates a request into what the router knows: tool executions, between turns of a given size. */
export function readHistory({ root, messages }: ModelRequest, dialect: Dialect): History {
  const history: History = { runs: [[{ role: "user", chars: preambleChars(root) }]], slots: [], answered: 0 };
  const apart = dialect.dropsResults?.(root);
  const calls = new Calls();
  let results = 0;

  function addTurn(role: "user" | "assistant", chars: number): void {
    const run = history.runs.at(-1)!;
    const last = run.at(-1);
    if (role === "assistant") history.answered = results;
    // One reply may be several items on the wire: text, then each call.
    if (role === "assistant" && last?.role === role) last.chars += chars;
    else run.push({ role, chars });
  }

  function addResult({ id, texts, isError }: Extract<WireItem, { role: "result" }>, offset: number): void {
    const call = calls.get(id);
    // Claude Code gives the code of a failure only. Other hosts do not call a command's failure an error.
    const implied = call.execution.toolName === "Bash" && isError === false ? 0 : undefined;
    for (const wire of texts) {
      const frame = frameFor(wire, call.kind === "shell");
      history.slots.push({ start: offset + wire.span.start, end: offset + wire.span.end, frame });
      for (const { text, exitCode = wire.exitCode ?? implied, running } of frame.outputs) {
        if (running) calls.keepsRunning(running, call);
        const input = { combinedText: text, exitCode, partial: running ? true : undefined, ...call.execution };
        if (apart) history.runs.push([]);
        history.runs.at(-1)!.push({ role: "tool", input, options: call.options });
        results++;
      }
    }
  }

  for (const { offset, items } of messages) {
    for (const item of items) {
      if (item.role === "summary") history.runs.push([]);
      else if (item.role === "result") addResult(item, offset);
      else if (item.role !== "call") addTurn(item.role, item.chars);
      else {
        calls.add(item.id, item.call);
        addTurn("assistant", item.chars);
      }
    }
  }
  return history;
}
