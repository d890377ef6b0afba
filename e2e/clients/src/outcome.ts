import type { Machine } from "./machine.js";
import type { ScriptedModel } from "./model.js";

export interface Outcome {
  check: string;
  /** A figure, or why the check failed. */
  detail: string;
  passed: boolean;
}

/** `run` throws, or gives a figure. */
async function outcomeOf(check: string, run: () => unknown): Promise<Outcome> {
  try {
    return { check, passed: true, detail: String((await run()) ?? "") };
  } catch (error) {
    return { check, passed: false, detail: (error as Error).message };
  }
}

/** Adds the outcome of `run` to those of its scenario. */
export type Check = (title: string, run: () => unknown) => Promise<void>;

/**
 * The outcomes of the checks that `scenario` makes. If it throws outside a check, that is one more, failed.
 * Its machines are removed at the end, and its model is stopped.
 */
export async function outcomesOf(
  { model, machines }: { model?: ScriptedModel; machines: readonly Machine[] },
  scenario: (check: Check) => Promise<void>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const check: Check = async (title, run) => void outcomes.push(await outcomeOf(title, run));
  const whole = await outcomeOf("the scenario runs", () => scenario(check));
  await model?.close();
  for (const machine of machines) machine.remove();
  return whole.passed ? outcomes : [...outcomes, whole];
}
