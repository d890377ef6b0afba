/**
 * Prices conversations with and without a compactor. Prices decide when the router retires, so each is played once as
 * today's default model, which says what Pith would save from now on, and once as the model in its log.
 */
import { type Compactor, type CompactorOptions, type Model, modelOf } from "@pith/router-policy";
import { Copies } from "./copies.js";
import { type PlayedStep, replayThread, type Script, scriptOf } from "./replay-thread.js";
import { type ReplayReport, Totals } from "./report.js";
import type { Step, Thread } from "./thread.js";

export interface ReplayOptions {
  /** Prices every conversation as this model's, in place of the default for its host. */
  model?: string | undefined;
  /** The config's prices, as the compactor was given them. */
  models?: CompactorOptions["models"];
  /** Called for each conversation's main agent, and for each sub-agent. */
  onCourse?: (course: Course) => void;
}

/** How one agent's context went. */
export interface Course extends Pick<Thread, "host" | "source"> {
  isSubagent: boolean;
  startedAt: number | undefined;
  /** The tokens of each request. */
  before: number[];
  after: number[];
  billBefore: number;
  billAfter: number;
}

const DEFAULT_MODELS: Readonly<Record<Thread["host"], string | undefined>> = {
  "claude-code": "claude-opus-5-6",
  codex: "gpt-6.3-astra",
  other: undefined,
};
/** The router measures a preamble in characters. */
const CHARS_PER_TOKEN = 4;

export async function replay(
  conversations: AsyncIterable<Thread[]> | Iterable<Thread[]>,
  compactor: Pick<Compactor, "followHistory">,
  { model, models, onCourse }: ReplayOptions = {},
): Promise<ReplayReport> {
  const totals = new Totals();
  const copies = new Copies();
  const known = new Map<string | undefined, Model>();
  const pricesOf = (name: string | undefined): Model =>
    known.get(name) ?? known.set(name, modelOf(name, models)).get(name)!;
  const follow = ({ sizes, thread }: Script, name: string | undefined, cachesForAnHour: boolean) =>
    compactor.followHistory({
      model: name,
      cachesForAnHour,
      canMark: thread.host === "claude-code",
      preambleChars: (sizes.preamble / pricesOf(name).tokenRatio) * CHARS_PER_TOKEN,
    });

  function playAsToday(script: Script): Promise<PlayedStep[]> {
    const name = model ?? DEFAULT_MODELS[script.thread.host];
    if (name) totals.pricedAs.add(name);
    return replayThread(script, follow(script, name, cachesForAnHour(script.thread.steps)), () => pricesOf(name));
  }

  async function addAsLogged(script: Script, counted: ReadonlySet<Step>): Promise<void> {
    const steps = [...counted].filter(({ usage }) => usage);
    const isPriced = ({ model }: Step): boolean => pricesOf(model).isPriced;
    const history = follow(script, commonestModel(steps), cachesForAnHour(steps));
    const played = steps.some(isPriced) ? await replayThread(script, history, (step) => pricesOf(step.model)) : [];
    const byStep = new Map(played.map((one) => [one.step, one]));
    for (const step of steps) totals.addLogged(step.model ?? "unknown", isPriced(step) ? byStep.get(step) : undefined);
  }

  for await (const threads of conversations) {
    const isLogged = threads.some(({ steps }) => steps.some(({ usage }) => usage));
    const isBilled = ({ usage }: Step): boolean => !isLogged || usage !== undefined;
    const courses = new Map<string | undefined, Course>();
    for (const thread of threads) {
      const counted = copies.newIn(thread, isBilled);
      const copied = thread.steps.filter(isBilled).length - counted.size;
      totals.counts.copiedSteps += copied;
      if (counted.size === 0) continue;
      const script = scriptOf(thread, isLogged);
      await addAsLogged(script, counted);
      // Each short branch off a long history would weigh that one history's saving once more.
      if (copied > counted.size) {
        totals.counts.branchSteps += counted.size;
        continue;
      }
      for (const one of await playAsToday(script)) {
        if (!counted.has(one.step)) continue;
        totals.add(one);
        courses.set(thread.agent, extend(courses.get(thread.agent) ?? newCourse(thread, one.step), one));
      }
    }
    // A file of sub-agents alone belongs to another's conversation.
    if (courses.has(undefined)) totals.counts.conversations++;
    for (const course of courses.values()) onCourse?.(course);
  }
  if (totals.counts.steps > 0) totals.counts.conversations ||= 1;
  return totals.report();
}

const cachesForAnHour = (steps: readonly Step[]): boolean => steps.some(({ usage }) => usage && usage.hourShare > 0);

function newCourse({ host, source, agent }: Thread, { at }: Step): Course {
  return {
    host,
    source,
    isSubagent: agent !== undefined,
    startedAt: at,
    before: [],
    after: [],
    billBefore: 0,
    billAfter: 0,
  };
}

function extend(course: Course, { context, before, after }: PlayedStep): Course {
  course.before.push(context.before);
  course.after.push(context.after);
  course.billBefore += before.total;
  course.billAfter += after.total;
  return course;
}

function commonestModel(steps: readonly Step[]): string | undefined {
  const counts = new Map<string | undefined, number>();
  for (const { model } of steps) counts.set(model, (counts.get(model) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
