import type { Rule } from "@pith/fixture-schema";
import type { ReduceContext } from "./context.js";
import type { Limits } from "./fit.js";
import type { Job } from "./plan/draft.js";
import type { Plan } from "./plan/plan.js";
import type { Reducer, StretchReducer } from "./reducers/reducer.js";

export interface ReduceOptions extends Partial<ReduceContext> {
  /** The command line and the tool's name, for rules that match on them. */
  commandLine?: string;
  toolName?: string;
  /** Rules on top of the built-in ones, each id once. One that has a built-in rule's id replaces it. */
  rules?: readonly Rule[];
  /** Asked after the rules and before the other built-in reducers. */
  reducers?: ReadonlyArray<Reducer | StretchReducer> | undefined;
  /** What the view must fit, whatever it costs. */
  limits?: Limits | undefined;
  /** Folds that were made elsewhere. They stand in for the rules and the stretch reducers. */
  plan?: Plan;
  scope?: Job["scope"];
}
