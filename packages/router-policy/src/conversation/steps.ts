/**
 * Cuts a history where its requests ended. A step is one reply with its results and the prompts that follow them, and its
 * key tells it from any other step that could follow the same start.
 *
 * A key holds only what hosts leave alone. They move cache marks, add and drop reminders, and strip reasoning.
 */
import { sha256 } from "@pith/ccr-cache/platform";
import { executionOf } from "../execution.js";
import type { FramedItem, HistoryItem } from "../history-types.js";
import { originalOf } from "../original.js";

export interface Step {
  /** Its items are the history's from `from` up to `to`. */
  from: number;
  to: number;
  /** Of the prompts that it answers, its reply and its results. */
  key: string;
  /** Of the prompts at its end, which may still change until they are answered. */
  prompt: string;
  results: { item: number; result: FramedItem }[];
  /** The characters of its reply and of the prompts that it answers. */
  chars: number;
  reasoningChars: number[];
  /** Some of its reasoning comes after a call or a text. */
  reasonsLate: boolean;
  hasSummary: boolean;
  /** It ends in a reply without a call, and then a prompt. */
  endsTurn: boolean;
}

/** 96 bits. */
const KEY_DIGITS = 24;
const NAME_DIGITS = 32;

const keyOf = (text: string): string => sha256(text).slice(0, KEY_DIGITS);

/** Holds a history's steps as it grows. */
export class Steps {
  readonly items: HistoryItem[] = [];
  readonly list: Step[] = [];
  private isReplying = false;
  private unansweredChars = 0;

  constructor(items: readonly HistoryItem[] = []) {
    this.open();
    this.add(items);
  }

  add(items: readonly HistoryItem[]): void {
    for (const item of items) {
      const isReply = item.role === "assistant" || item.role === "reasoning" || item.role === "summary";
      const opens = isReply && !this.isReplying;
      const step = opens ? this.open() : this.list.at(-1)!;
      if (item.role === "user") {
        this.unansweredChars += item.chars;
        if (item.text) step.prompt += keyOf(item.text);
        step.endsTurn = step.results.length === 0;
      } else if (item.role === "assistant") {
        step.chars += item.chars;
        step.key += ` ${item.chars}`;
      } else if (item.role === "reasoning") {
        step.reasonsLate ||= step.reasoningChars.length < step.to - step.from;
        step.reasoningChars.push(item.chars);
      } else if (item.role === "summary") step.hasSummary = true;
      else {
        const result = item.role === "tool" ? framed(item) : item;
        step.results.push({ item: step.to, result });
        step.key += ` ${result.key}`;
        step.endsTurn = false;
      }
      step.to = this.items.push(item);
      this.isReplying = isReply;
    }
  }

  /** A conversation goes by its opening, up to its first result. Before that there is nothing to record. */
  nameIn(scope = ""): string | undefined {
    const end = this.list.findIndex(({ results }) => results.length > 0);
    if (end < 0) return undefined;
    const prompts = this.list.slice(0, end).map(({ prompt }) => prompt);
    return sha256(JSON.stringify([scope, prompts, this.list[end]!.results[0]!.result.key])).slice(0, NAME_DIGITS);
  }

  /** The last words of this role in the steps up to this one. The model's count only in that very step. */
  wordsOf(role: "user" | "assistant", step: number, to = this.list[step]!.to): string {
    for (let at = to - 1; at >= (role === "user" ? 0 : this.list[step]!.from); at--) {
      const item = this.items[at]!;
      if (item.role === role && item.text) return item.text;
    }
    return "";
  }

  private open(): Step {
    const { length } = this.items;
    const step: Step = {
      from: length,
      to: length,
      key: this.list.at(-1)?.prompt ?? "",
      prompt: "",
      results: [],
      chars: this.unansweredChars,
      reasoningChars: [],
      reasonsLate: false,
      hasSummary: false,
      endsTurn: false,
    };
    this.unansweredChars = 0;
    this.list.push(step);
    return step;
  }
}

/** A result that no host has framed. */
function framed({ input: given, options, call }: Extract<HistoryItem, { role: "tool" }>): FramedItem {
  const input = executionOf(given);
  const { stdout, stderr, combinedText, ...rest } = input;
  const key = keyOf(JSON.stringify([rest, call]) + sha256(options?.bytes ?? originalOf(input)));
  return { role: "result", key, open: () => ({ outputs: [input], options, call, frame: ([text]) => text! }) };
}
