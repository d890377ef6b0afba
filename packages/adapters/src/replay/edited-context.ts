/** The model's context as it is with Pith: what the router makes of each piece, and which quotes it can still supply. */
import type { FollowedHistory, HistoryEdit, ItemEdit } from "@pith/router-policy";
import { GROUPS } from "./bill.js";
import type { Needs } from "./needs.js";
import { Pieces } from "./pieces.js";
import { argumentsText, type Sizes } from "./sizes.js";
import { type Call, resultOf, textOf } from "./thread.js";
import { type Exchange, partsOf, Translation } from "./translate.js";

/** A text of the original context, and what stands in its place. */
export interface Held {
  group: string;
  original: string;
  text: string;
  /** The text that it entered with. Any other is a digest. */
  entered: string;
  place: number;
}

interface HeldExchange {
  exchange: Exchange;
  args: Held;
  result: Held;
  /** What the router last gave for its items. */
  sent?: (ItemEdit | undefined)[];
}

/** A request, as it compares with the one before. */
export interface Sent {
  edit: HistoryEdit;
  /** If it changes old text: the tokens at the start of its history that the cache still holds, and finds. */
  unbroken?: number;
}

/** Where an earlier request ended. */
interface End {
  request: number;
  pieces: number;
  items: number;
}

export class EditedContext {
  readonly pieces = new Pieces();
  private readonly translation = new Translation();
  private readonly exchanges: HeldExchange[] = [];
  /** The reasoning that is still sent. */
  private reasoning: { item: number; place: number }[] = [];
  private ends: End[] = [];
  private sent = { request: 0, pieces: 0, items: 0 };
  /** By quote: how many pieces hold it now, and the latest that held it in the original. */
  private readonly supplies: number[] = [];
  private readonly sources: Held[] = [];

  constructor(
    private readonly history: FollowedHistory,
    private readonly sizes: Sizes,
    private readonly needs: Needs,
    private readonly isShown: (call: Call) => boolean = () => true,
  ) {}

  addPrompts(prompts: readonly string[]): void {
    this.translation.addPrompts(prompts);
    for (const prompt of prompts) this.addText(GROUPS.prompts, prompt);
  }

  private addText(group: string, text: string): Held {
    const held = { group, original: text, text, entered: text, place: this.pieces.add(group, this.sizes.of(text)) };
    this.supply(text, 1);
    if (group !== GROUPS.recoveries) for (const need of this.needs.metBy(text)) this.sources[need] = held;
    return held;
  }

  /** Returns the results. */
  addReply(reasoning: number, text: string, calls: readonly Call[], group?: string): Held[] {
    const { reasoning: item, exchanges } = this.translation.addReply(text, reasoning, calls);
    if (item !== undefined) this.reasoning.push({ item, place: this.pieces.add(GROUPS.reasoning, reasoning) });
    this.addText(group ?? GROUPS.reply, text);
    const made = calls.map((call) => this.addText(group ?? GROUPS.calls, argumentsText(call)));
    return exchanges.map((exchange, at) => {
      const result = this.addText(group ?? exchange.group, resultOf(exchange.call));
      this.exchanges.push({ exchange, args: made[at]!, result });
      return result;
    });
  }

  /** The cache has lost all earlier requests. */
  miss(): void {
    this.ends = [];
  }

  /** Sends the history through the router. `reach` is how many requests back the cache looks without a mark. */
  async send(at: number | undefined, reach: number): Promise<Sent> {
    const { items } = this.translation;
    const edit = await this.history.add(items.slice(this.sent.items), at);
    const firstChanged = this.take(edit);
    const isBroken = firstChanged < this.sent.pieces;
    this.sent = { request: this.sent.request + 1, pieces: this.pieces.list.length, items: items.length };
    if (isBroken) this.ends = this.ends.filter(({ pieces }) => pieces <= firstChanged);
    const isFound = (end: End): boolean => end.items - 1 === edit.markAfter || this.sent.request - end.request <= reach;
    const found = isBroken && this.pieces.list.slice(0, this.ends.findLast(isFound)?.pieces ?? 0);
    this.ends.push(this.sent);
    return { edit, ...(found && { unbroken: found.reduce((sum, { tokens }) => sum + tokens, 0) }) };
  }

  /** Gives the place of the first piece that the edit changes. */
  private take({ edits }: HistoryEdit): number {
    let firstChanged = Infinity;
    for (const held of this.exchanges) {
      const { exchange, args, result, sent } = held;
      if (!this.isShown(exchange.call) || sent?.every((one, at) => one === edits[exchange.items[at]!])) continue;
      const now = exchange.items.map((item) => edits[item]);
      const parts = partsOf(exchange.call);
      const text = now.some(Boolean) ? now.map((one, at) => one?.text ?? parts[at]).join("\n") : result.original;
      if (this.replace(result, text)) firstChanged = Math.min(firstChanged, result.place);
      if (now[0]?.args && this.replace(args, textOf(now[0].args))) firstChanged = Math.min(firstChanged, args.place);
      if (!sent) result.entered = result.text;
      held.sent = now;
    }
    this.reasoning = this.reasoning.filter(({ item, place }) => {
      if (!edits[item]?.isLeftOut) return true;
      firstChanged = Math.min(firstChanged, place);
      this.pieces.resize(place, 0);
      return false;
    });
    return firstChanged;
  }

  /** Whether the original context could have supplied one of these quotes. */
  knew(needs: readonly number[]): boolean {
    return needs.some((need) => this.sources[need]);
  }

  /** The texts to fetch for those of the quotes that Pith took out of the context. */
  lacking(needs: readonly number[]): Held[] {
    return [...new Set(needs.flatMap((need) => (this.supplies[need] ? [] : (this.sources[need] ?? []))))];
  }

  private replace(held: Held, text: string): boolean {
    if (text === held.text) return false;
    this.supply(held.text, -1);
    this.supply(text, 1);
    this.pieces.resize(held.place, this.sizes.of(text));
    held.text = text;
    return true;
  }

  private supply(text: string, change: number): void {
    for (const need of this.needs.metBy(text)) this.supplies[need] = (this.supplies[need] ?? 0) + change;
  }
}
