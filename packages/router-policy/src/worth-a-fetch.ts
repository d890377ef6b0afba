/**
 * Whatever a view leaves out may have to be fetched, which costs a whole request. In real transcripts, the views that
 * save less than this floor come to under 1% of all that tools print, so such an output is only reshaped.
 */
import { type Lines, sampleTokens } from "@pith/reducer-core";
import type { View } from "./finish.js";
import type { CompactOptions, CompactorOptions } from "./types.js";

const DEFAULT_MIN_SAVING = 500;
/** Hardly any text has more, or fewer than one. */
const MOST_CHARACTERS_PER_TOKEN = 6;

type Settings = CompactorOptions & CompactOptions;

/** The tokens that a view has to save to leave anything out. None where the user's own budget or outline asks for it. */
export function floorOf(lines: Lines, { minSaving = DEFAULT_MIN_SAVING, budget = Infinity, read }: Settings): number {
  return typeof read === "object" || (budget < Infinity && lines.tokens > budget) ? 0 : minSaving;
}

/** Whether it is worth making a plan with folds. */
export function mayReach(floor: number, lines: Lines, { rules, reducers, planners }: Settings): boolean {
  const { length } = lines.text;
  return (
    Boolean(rules?.length || reducers?.length || planners?.length) ||
    (length > floor && (length > floor * MOST_CHARACTERS_PER_TOKEN || sampleTokens(lines.text, 3) > floor))
  );
}

/** Colours and overwritten progress go without a fetch, so they are no part of the saving. A user's own folds always count. */
export function reaches(floor: number, lines: Lines, { body, applied, mustStore }: View, settings: Settings): boolean {
  const { rules = [], planners = [] } = settings;
  return (
    floor === 0 ||
    mustStore === true ||
    lines.text.length - 3 * body.length > floor * MOST_CHARACTERS_PER_TOKEN ||
    lines.tokens - sampleTokens(body) >= floor ||
    [...rules, ...planners].some(({ id }) => applied.includes(id))
  );
}
