/**
 * Prices conversations with and without a compactor. Prices decide when the router retires, so each is played as its host's
 * default model of today, which says what Pith would save from now on. Every figure is at those same prices.
 */
import type { ReplayHost } from "@pith/fixture-schema";
import { type Compactor, type CompactorOptions, type HistoryOptions, type Model, modelOf } from "@pith/router-policy";
import { hosts } from "../hosts/table.js";
import { Copies } from "./copies.js";
import { type PlayedStep, replayThread, type Script, scriptOf } from "./replay-thread.js";
import { type ReplayReport, Totals } from "./report.js";
import type { Step, Thread } from "./thread.js";
import { type OnRecord, ranThroughPith } from "./through-pith.js";

type Follower = Pick<Compactor, "followHistory">;

/** What keeps Pith from doing all that it could in a host. */
export interface SetUp extends Pick<NonNullable<ReplayHost["setUp"]>, "reach" | "cause"> {
  /** What a better set-up would have, if the cause may lie in the compactor's own settings. */
  better?: Follower;
  /** Only the results that the host's hook can replace are shrunk. */
  isHookOnly?: boolean | undefined;
}

/** As `model`: each request's own, where its prices are known. */
export const LOGGED_MODEL = "logged";

export interface ReplayOptions {
  /** Prices every conversation as this model's, in place of the default for its host. */
  model?: string | undefined;
  /** The config's prices, as the compactor was given them. */
  models?: CompactorOptions["models"];
  /** Asked once for each host that has a conversation. Nothing, the default, means that Pith gets its history. */
  setUpOf?: ((host: Exclude<Thread["host"], "other">) => Promise<SetUp | undefined>) | undefined;
  /** The requests that are known to have gone through Pith. */
  onRecord?: OnRecord | undefined;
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
  /** In dollars, or their proportions. */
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

/** A hook sees one result at a time. */
const NEW_RESULTS_ONLY: HistoryOptions = { retire: false, dropsResults: true };

export async function replay(
  conversations: AsyncIterable<Thread[]> | Iterable<Thread[]>,
  compactor: Follower,
  { model, models, setUpOf, onRecord, onCourse }: ReplayOptions = {},
): Promise<ReplayReport> {
  const totals = new Totals();
  const copies = new Copies();
  const known = new Map<string | undefined, Model>();
  const pricesOf = (name: string | undefined): Model =>
    known.get(name) ?? known.set(name, modelOf(name, models)).get(name)!;
  const setUps = new Map<Thread["host"], SetUp | undefined>();

  function pricedAs({ host }: Thread, logged: string | undefined): string | undefined {
    if (model !== LOGGED_MODEL) return model ?? DEFAULT_MODELS[host];
    return pricesOf(logged).isPriced ? logged : DEFAULT_MODELS[host];
  }

  function play(script: Script, follower: Follower, limits?: HistoryOptions): Promise<PlayedStep[]> {
    const { thread, sizes } = script;
    const name = pricedAs(thread, commonestModel(thread.steps));
    const history = follower.followHistory({
      model: name,
      cachesForAnHour: cachesForAnHour(thread.steps),
      canMark: thread.host === "claude-code",
      preambleChars: (sizes.preamble / pricesOf(name).tokenRatio) * CHARS_PER_TOKEN,
      ...limits,
    });
    return replayThread(script, history, (step) => pricesOf(pricedAs(thread, step.model)));
  }

  /** The thread's steps with this user's set-up and with the best. Without the first if it has run through Pith. */
  async function playBoth(script: Script): Promise<{ own?: PlayedStep[]; best: PlayedStep[] }> {
    const { host } = script.thread;
    if (!setUps.has(host)) setUps.set(host, host === "other" ? undefined : await setUpOf?.(host));
    const setUp = setUps.get(host);
    const best = await play(script, setUp?.better ?? compactor);
    if (ranThroughPith(best, onRecord)) return { best };
    if (!setUp) return { own: best, best };
    const isShown = setUp.isHookOnly && host !== "other" ? hosts[host].hookReplaces : undefined;
    return {
      own:
        setUp.reach === "nothing"
          ? best.map(untouched)
          : await play({ ...script, isShown }, compactor, NEW_RESULTS_ONLY),
      best,
    };
  }

  for await (const threads of conversations) {
    const isLogged = threads.some(({ steps }) => steps.some(({ usage }) => usage));
    const isBilled = ({ usage }: Step): boolean => !isLogged || usage !== undefined;
    const courses = new Map<string | undefined, Course>();
    let withPith: Thread["host"] | undefined;
    for (const thread of threads) {
      const counted = copies.newIn(thread, isBilled);
      const copied = thread.steps.filter(isBilled).length - counted.size;
      totals.counts.copiedSteps += copied;
      // Each short branch off a long history would weigh that one history's saving once more.
      if (copied > counted.size) totals.counts.branchSteps += counted.size;
      if (copied > counted.size || counted.size === 0) continue;
      const { own, best } = await playBoth(scriptOf(thread, isLogged));
      if (!own && thread.agent === undefined) withPith = thread.host;
      for (const [at, atBest] of best.entries()) {
        if (!counted.has(atBest.step)) continue;
        const one = own?.[at];
        totals.add(thread.host, pricedAs(thread, atBest.step.model), one, atBest);
        if (one) courses.set(thread.agent, extend(courses.get(thread.agent) ?? newCourse(thread, one.step), one));
      }
    }
    // A file of sub-agents alone belongs to another's conversation.
    if (courses.has(undefined)) totals.host(courses.get(undefined)!.host).conversations++;
    if (withPith) totals.host(withPith).withPith.conversations++;
    for (const course of courses.values()) onCourse?.(course);
  }
  return totals.report(setUps);
}

const untouched = (one: PlayedStep): PlayedStep => ({
  ...one,
  after: one.before,
  context: { ...one.context, after: one.context.before },
  breaks: 0,
  fetched: [],
  results: one.results.map((result) => ({ ...result, viewTokens: result.originalTokens })),
});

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
  course.billBefore += before.dollars;
  course.billAfter += after.dollars;
  return course;
}

function commonestModel(steps: readonly Step[]): string | undefined {
  const counts = new Map<string | undefined, number>();
  for (const { model } of steps) counts.set(model, (counts.get(model) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
