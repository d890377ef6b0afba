/**
 * Plays a thread twice over: as it was billed, and with its history sent through the router as a proxy would. Only the
 * difference between the two is estimated. Where a call quotes what Pith had kept from the model, the second run pays
 * for one more request, in which the model fetches each whole original.
 */
import { FETCH_CALL_TOKENS, type FollowedHistory, HIT_SHARE, type Model, usageOf } from "@pith/router-policy";
import { Bill, GROUPS } from "./bill.js";
import { EditedContext, type Held } from "./edited-context.js";
import { Needs } from "./needs.js";
import { Pieces } from "./pieces.js";
import { argumentsText, type Sizes, sizesOf } from "./sizes.js";
import type { Call, Step, Thread, Usage } from "./thread.js";
import { fetchOf } from "./translate.js";

/** What is known of a thread whatever it is priced as. */
export interface Script {
  thread: Thread;
  sizes: Sizes;
  needs: Needs;
  /** Whether Pith is shown this call's result. Default: all. */
  isShown?: ((call: Call) => boolean) | undefined;
}

export interface PlayedStep {
  step: Step;
  before: Bill;
  after: Bill;
  /** The tokens of the request. */
  context: { before: number; after: number };
  /** What its text alone would come to. */
  expected: { before: number; after: number };
  /** How often text that the cache held was changed. */
  breaks: number;
  /** Its calls quote something from the context. */
  quotes: boolean;
  fetched: { group: string; wasRetired: boolean }[];
  /** As they entered. */
  results: { group: string; originalTokens: number; viewTokens: number }[];
}

export function scriptOf(thread: Thread, isLogged: boolean): Script {
  return { thread, sizes: sizesOf(thread, isLogged), needs: new Needs(thread.steps) };
}

/** Gives the steps that were billed. */
export async function replayThread(
  { thread, sizes, needs, isShown }: Script,
  history: FollowedHistory,
  modelOf: (step: Step) => Model,
): Promise<PlayedStep[]> {
  const { preamble } = sizes;
  const original = new Pieces();
  const edited = new EditedContext(history, sizes, needs, isShown);
  const entered = new Map<PlayedStep, Held[]>();
  let last: Sent | undefined;

  async function request(usage: Usage, scale: number, into: PlayedStep): Promise<number> {
    if (last && usage.cached < last.before / 2) edited.miss();
    const { edit, unbroken } = await edited.send(into.step.at, modelOf(into.step).cacheReach);
    const size = usage.size + (edited.pieces.tokens - original.tokens) * scale;
    const held = Math.min(
      cachedOf(usage.cached, preamble, last),
      unbroken === undefined ? Infinity : preamble + unbroken * scale,
    );
    const cached = Math.max(0, Math.min(held, size));
    into.after.input({ ...usage, size, cached, preamble, history: edited.pieces, scale });
    await edit.accepted(usageOf(size, cached));
    if (unbroken !== undefined) into.breaks++;
    last = { before: usage.size, after: size };
    return size;
  }

  async function play(step: Step, usage: Usage, at: number): Promise<PlayedStep> {
    const model = modelOf(step);
    const quoted = needs.ofSteps[at]!;
    const [before, after] = [new Bill(model), new Bill(model)];
    const context = { before: usage.size, after: 0 };
    const one: PlayedStep = {
      step,
      before,
      after,
      context,
      expected: { before: preamble + original.tokens, after: 0 },
      breaks: 0,
      quotes: edited.knew(quoted),
      fetched: [],
      results: [],
    };
    // The host may have dropped text without a word in the log. Pith cannot save what was not sent.
    const scale = Math.min(1, Math.max(0, usage.size - preamble) / (original.tokens || 1));
    before.input({ ...usage, preamble, history: original, scale });
    context.after = await request(usage, scale, one);
    one.expected.after = preamble + edited.pieces.tokens;

    const lacking = edited.lacking(quoted);
    if (lacking.length > 0) {
      one.fetched = lacking.map(({ group, text, entered }) => ({ group, wasRetired: text !== entered }));
      const fetches = [...new Set(lacking.map(({ original }) => original))].map((text) => fetchOf(thread.host, text));
      after.output(GROUPS.recoveries, FETCH_CALL_TOKENS);
      edited.addReply(0, "", fetches, GROUPS.recoveries);
      // The request just before has filled the cache, unless the host uses none.
      await request({ ...usage, cached: usage.plain < usage.size ? usage.size : 0 }, scale, one);
    }
    const { output } = sizes.steps[at]!;
    for (const bill of [before, after]) {
      for (const part of ["reply", "calls", "reasoning"] as const) bill.output(GROUPS[part], output[part]);
    }
    return one;
  }

  for (const [at, step] of thread.steps.entries()) {
    const { usage, keptReasoning } = sizes.steps[at]!;
    for (const prompt of step.prompts) original.add(GROUPS.prompts, sizes.of(prompt));
    // Something stood between two replies, even if the log does not show it.
    if (step.prompts.length > 0 || !thread.steps[at - 1]?.calls.length) edited.addPrompts(step.prompts);
    const one = usage && (await play(step, usage, at));
    original.add(GROUPS.reasoning, keptReasoning);
    original.add(GROUPS.reply, sizes.of(step.reply));
    for (const call of step.calls) original.add(GROUPS.calls, sizes.of(argumentsText(call)));
    const results = edited.addReply(keptReasoning, step.reply, step.calls);
    for (const result of results) original.add(result.group, sizes.of(result.original));
    if (one) entered.set(one, results);
  }
  // A view is decided by the request after its step, so only now are they all known.
  return [...entered].map(([one, results]) => ({
    ...one,
    results: results.map(({ group, original, entered }) => ({
      group,
      originalTokens: sizes.of(original),
      viewTokens: sizes.of(entered),
    })),
  }));
}

/** The size of a request, as logged and with Pith. */
interface Sent {
  before: number;
  after: number;
}

/** What the cache holds of a history that only grew. A logged hit stays a hit, and a miss misses the same share. */
function cachedOf(logged: number, preamble: number, last: Sent | undefined): number {
  if (!last || logged <= preamble) return logged;
  if (logged >= last.before * HIT_SHARE) return logged + last.after - last.before;
  return preamble + ((logged - preamble) / (last.before - preamble)) * (last.after - preamble);
}
