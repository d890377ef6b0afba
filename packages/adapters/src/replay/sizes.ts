/**
 * Fits a thread's text to its logged usage. Text is counted in `o200k_base`, and the usage shows how many tokens the
 * provider makes of one of those, how much of each reply was reasoning, and what the log does not hold.
 */
import { countTokens } from "./count-tokens.js";
import { type Call, resultOf, type Step, type Thread, textOf, type Usage } from "./thread.js";

/** A step's figures, in the provider's tokens. */
export interface StepSizes {
  /** Absent for a request that the log does not bill. */
  usage: Usage | undefined;
  /** The parts of the output. */
  output: { reply: number; calls: number; reasoning: number };
  /** The reasoning that is sent again with later requests. */
  keptReasoning: number;
}

export interface Sizes {
  steps: StepSizes[];
  /** The tokens before the history: the system prompt and the tools. */
  preamble: number;
  /** The provider's tokens in a text. */
  of(text: string): number;
}

/** Output beyond the visible reply that is less than this is a call's wrapping, and no reasoning. */
const LEAST_REASONING = 60;
/** The ratio shows where a large result and a short reply are all that a context grew by. */
const CLEAR_GROWTH = { leastResults: 1000, mostReply: 400 };
/** What providers' tokenizers are known to give. Anything else comes of text that the log lacks, such as an image. */
const RATIO = { least: 1, usual: 1.1, most: 1.8 };

const sum = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

/** What the context holds of a call. A recorded reply has its call inside. */
export const argumentsText = ({ input, execution }: Call): string => (execution ? "" : textOf(input));

/** Without `isLogged` the usage is worked out from the text, for a cache that never expires. */
export function sizesOf({ host, preamble, steps }: Thread, isLogged: boolean): Sizes {
  const counts = new Map<string, number>();
  const count = (text: string): number => counts.get(text) ?? counts.set(text, countTokens(text)).get(text)!;
  const callsOf = ({ calls }: Step): number =>
    sum(calls, ({ input, execution }) => (execution ? 0 : count(JSON.stringify(input))));
  const resultsOf = ({ calls }: Step): number => sum(calls, (call) => count(resultOf(call)));

  const ratios = steps.flatMap((step, at) => {
    const next = steps[at + 1];
    if (!step.usage || !next?.usage || next.usage.size <= step.usage.size || next.prompts.length > 0) return [];
    const [results, reply] = [resultsOf(step), count(step.reply) + callsOf(step)];
    const isClear = results > CLEAR_GROWTH.leastResults && reply < CLEAR_GROWTH.mostReply;
    return isClear ? [(next.usage.size - step.usage.size) / (results + reply)] : [];
  });
  const median = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 2)] ?? RATIO.usual;
  const ratio = isLogged ? Math.min(Math.max(median, RATIO.least), RATIO.most) : 1;
  const of = (text: string): number => count(text) * ratio;

  let preambleTokens = isLogged ? undefined : of(preamble);
  let history = 0;
  let sent = 0;
  const sized = steps.map((step): StepSizes => {
    history += sum(step.prompts, of);
    const [reply, calls] = [of(step.reply), callsOf(step) * ratio];
    const size = (preambleTokens ?? 0) + history;
    const usage = isLogged
      ? step.usage
      : { size, cached: sent, plain: 0, hourShare: 0, output: reply + calls + of(step.thinking) };
    sent = size;
    if (usage) preambleTokens ??= Math.max(0, usage.size - history);
    // Some logs hold the count from the start of the stream, which is less than the reply.
    const unseen = Math.max(0, (usage?.output ?? 0) - reply - calls);
    const reasoning = unseen >= LEAST_REASONING ? unseen : 0;
    const keptReasoning = host === "claude-code" ? Math.round(reasoning) : 0;
    history += keptReasoning + reply + sum(step.calls, (call) => of(argumentsText(call)) + of(resultOf(call)));
    return { usage, output: { reply: reply + unseen - reasoning, calls, reasoning }, keptReasoning };
  });
  return { steps: sized, preamble: preambleTokens ?? 0, of };
}
