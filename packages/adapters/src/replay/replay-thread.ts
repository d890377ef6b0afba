/**
 * Plays a thread twice over: as it was, and with each request's history sent through the compactor as a proxy would.
 * Where the model went on to use a word that Pith had kept from it, the second run pays for one more step, in which the
 * model fetches the whole original.
 */
import { analyseCommand, type Compaction, type Compactor, type HistoryItem, originalOf } from "@pith/router-policy";
import { countTokens } from "../measure/index.js";
import { Bill, PROMPTS } from "./bill.js";
import type { Result, Thread } from "./steps.js";
import { usedWords, Vocabulary, wordsOf } from "./words.js";

export const RECOVERIES = "recoveries";
const RECOVERY_REPLY_TOKENS = 60;
const RECOVERY_REPLY_CHARS = 240;

export interface ThreadReplay {
  /** What was paid, by group. */
  before: ReadonlyMap<string, number>;
  after: ReadonlyMap<string, number>;
  results: { group: string; originalTokens: number; viewTokens: number; recovered: boolean }[];
  stepsWithUsedWords: number;
  /** Of a word that a view lacked. */
  recoveries: number;
  /** Of a word that left with a retired result. */
  recoveriesOfRetired: number;
}

export async function replayThread(thread: Thread, compactor: Compactor): Promise<ThreadReplay> {
  const used = usedWords(thread);
  const before = new Bill();
  const after = new CompactedContext(compactor);
  const replay = {
    results: [] as ThreadReplay["results"],
    stepsWithUsedWords: 0,
    recoveries: 0,
    recoveriesOfRetired: 0,
  };
  for (const { prompt, reply, command, results } of thread) {
    const promptTokens = countTokens(prompt);
    before.add(PROMPTS, promptTokens);
    after.prompt(prompt, promptTokens);
    for (const word of wordsOf(command)) {
      const retired = after.retiredWith(word);
      if (!retired) continue;
      replay.recoveriesOfRetired++;
      await after.recover(retired);
    }
    const replyTokens = countTokens(reply);
    before.request(replyTokens);
    after.reply(reply, replyTokens);

    const missed: Result[] = [];
    const entered = await after.enter(results.map((result) => ({ ...result, group: groupOf(result) })));
    for (const [at, { group, view, tokens }] of entered.entries()) {
      const result = results[at]!;
      const originalTokens = view.report.passed ? tokens : countTokens(originalOf(result.input));
      const shown = wordsOf(view.text);
      const recovered = used.get(result)!.some((word) => !shown.has(word));
      if (recovered) missed.push(result);
      before.add(group, originalTokens);
      replay.results.push({ group, originalTokens, viewTokens: tokens, recovered });
    }
    if (results.some((result) => used.get(result)!.length > 0)) replay.stepsWithUsedWords++;
    replay.recoveries += missed.length;
    for (const result of missed) await after.recover(result);
  }
  return { before: before.paid, after: after.bill.paid, ...replay };
}

/** A name that holds no argument. */
function groupOf({ input, options }: Result): string {
  const { kind, program } = analyseCommand(input);
  return kind === "read" || options?.read ? "exact reads" : (program ?? input.toolName ?? "other tools");
}

type Grouped = Result & { group: string };
type Held = Grouped & { view: Compaction; tokens: number; place: number };

/** The model's context as it is with Pith. */
class CompactedContext {
  readonly bill = new Bill();
  private readonly items: HistoryItem[] = [];
  private readonly held: Held[] = [];
  private readonly words = new Vocabulary();
  private readonly retired = new Map<string, Result>();

  constructor(private readonly compactor: Compactor) {}

  prompt(text: string, tokens: number): void {
    this.bill.add(PROMPTS, tokens);
    this.items.push({ role: "user", chars: text.length });
    this.words.add(text);
  }

  reply(text: string, tokens: number): void {
    this.bill.request(tokens);
    this.items.push({ role: "assistant", chars: text.length });
    this.words.add(text);
  }

  /** Adds results, and follows whatever that makes the compactor do to older ones. */
  async enter(results: readonly Grouped[]): Promise<Held[]> {
    this.items.push(...results.map(({ input, options }) => ({ role: "tool" as const, input, options })));
    const views = await this.compactor.compactHistory(this.items);
    const old = this.held.length;
    for (const [at, held] of this.held.entries()) {
      const view = views[at]!;
      if (view.text === held.view.text) continue;
      for (const word of this.words.remove(held.view.text)) this.retired.set(word, held);
      this.words.add(view.text);
      this.bill.change(held.place, countTokens(view.text));
      held.view = view;
    }
    for (const [at, result] of results.entries()) {
      const view = views[old + at]!;
      const tokens = countTokens(view.text);
      this.words.add(view.text);
      this.held.push({ ...result, view, tokens, place: this.bill.add(result.group, tokens) });
    }
    return this.held.slice(old);
  }

  /** The result whose retirement took this word out of the context, if it is still out. */
  retiredWith(word: string): Result | undefined {
    return this.words.has(word) ? undefined : this.retired.get(word);
  }

  async recover({ input }: Result): Promise<void> {
    this.bill.request(RECOVERY_REPLY_TOKENS, RECOVERIES);
    this.items.push({ role: "assistant", chars: RECOVERY_REPLY_CHARS });
    await this.enter([{ input: { command: "pith show", stdout: originalOf(input) }, group: RECOVERIES }]);
  }
}
