/**
 * Why a result stays. Each reason is one row of `REASONS`, and a result for which none holds may go. Time is counted in
 * the model's replies.
 */
import type { FileAccess } from "../call/trace.js";
import type { Context, Held } from "./context.js";
import { WorkingSet } from "./working-set.js";

/** How many replies things stay for. */
export const WAITS = {
  /** Any result, since the next replies answer it. */
  latest: 2,
  /** Output in the middle of a piece of work, which the model thinks from whether or not it quotes any. */
  output: 4,
  /** A file's reads and edits, from when the agent last touched the file. */
  file: 4,
  /** The same while the piece of work in which it touched the file goes on. One that it has edited stays to the end. */
  fileInWork: 8,
  /** A failure whose command has not run again. Many never do. */
  failure: 20,
  /** Another agent's answer, which also stays to the end of its turn. The user's next words may be about it. */
  answer: 20,
};

export interface Moment {
  /** `full`: the window is nearly full, so even the work in progress has to do with less. `over`: that was not enough. */
  pressure: "none" | "full" | "over";
  /** What the user has just said. */
  prompt: string;
  /** Whether a fetch of this result would be likely to cost more than its digest saves. */
  isRisky(held: Held): boolean;
}

interface Facts extends Moment {
  set: WorkingSet;
  now: number;
  /** Its files of which no later result has a newer copy. */
  current: readonly FileAccess[];
  /** The results that the marks of later ones, which stay, point at. */
  pointedAt: ReadonlySet<number>;
}

type Rule = (held: Held, facts: Facts) => boolean | undefined;

/** In order. Each holds up to the pressure that its row names. */
const REASONS = {
  small: ["over", ({ record }) => record.spare === 0],
  unanswered: ["over", ({ step }, { now }) => step === now],
  instructions: [
    "over",
    ({ record: { purpose } }, { current }) =>
      purpose.lasts === "instructions" && (!purpose.files || current.length > 0),
  ],
  // One that the agent changes is its work, and a file like any other.
  guide: [
    "over",
    ({ record }, { current, set }) =>
      record.purpose.lasts === "guide" && current.some((file) => set.editedAt(file) < 0),
  ],
  "latest plan": [
    "over",
    ({ record: { purpose }, step }, { current, set }) =>
      purpose.lasts === "plan" &&
      (purpose.files ? current.some((file) => set.usedAt(file) >= set.planFrom) : step >= set.planFrom),
  ],
  "pointed at": ["over", ({ index }, { pointedAt }) => pointedAt.has(index)],
  answer: [
    "full",
    ({ record, step }, { set, now }) =>
      record.purpose.lasts === "answer" && (step > set.turnFrom || now - step < WAITS.answer),
  ],
  latest: ["full", ({ step }, { now }) => now - step < WAITS.latest],
  "changes in git": ["full", (held, { set }) => set.status === held],
  "open failure": ["full", (held, { set, now }) => set.isOpenFailure(held) && now - held.step < WAITS.failure],
  "named by the user": ["full", (_, { current, prompt }) => current.some(({ path }) => isNamedIn(prompt, path))],
  "file in use": ["full", (_, { current, set, now }) => current.some((file) => now - set.usedAt(file) < WAITS.file)],
  "file being edited": ["none", (_, { current, set }) => current.some((file) => set.editedAt(file) > set.workFrom)],
  "read for this work": [
    "none",
    (_, { current, set, now }) =>
      current.some((file) => set.usedAt(file) > Math.max(set.workFrom, now - WAITS.fileInWork)),
  ],
  "output in use": [
    "none",
    ({ step, record }, { set, now }) => !record.purpose.files && step > set.workFrom && now - step < WAITS.output,
  ],
  "not worth a fetch": [
    "none",
    (held, { isRisky, current }) => (!held.record.purpose.files || current.length > 0) && isRisky(held),
  ],
} satisfies Record<string, [upTo: Moment["pressure"], holds: Rule]>;

export type Reason = keyof typeof REASONS;

const PRESSURES = ["none", "full", "over"];

/** Tells, for a context as it grows, what may go. */
export class Keeper {
  private readonly set = new WorkingSet();

  constructor(private readonly context: Context) {}

  /** The results that a batch has not taken yet, newest first, each with the reason for which it stays. */
  *reasons(moment: Moment): Generator<[Held, Reason | undefined]> {
    const { set, context } = this;
    set.follow(context);
    const rules = (Object.entries(REASONS) as [Reason, [string, Rule]][]).filter(
      ([, [upTo]]) => PRESSURES.indexOf(moment.pressure) <= PRESSURES.indexOf(upTo),
    );
    const pointedAt = new Set<number>();
    const facts: Facts = { ...moment, set, now: context.latest, current: [], pointedAt };
    for (const held of set.live.toReversed()) {
      facts.current = set.currentFilesOf(held);
      const reason = rules.find(([, [, holds]]) => holds(held, facts))?.[0];
      if (reason) for (const source of held.record.sources ?? []) pointedAt.add(source);
      yield [held, reason];
    }
  }
}

function isNamedIn(prompt: string, path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return name.includes(".") && prompt.includes(name);
}
