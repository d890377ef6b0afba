export { Lines } from "./lines.js";
export type { Cut, Fold, Plan, Reshape, Show, Span } from "./plan.js";
export { type ReduceOptions, type Reduction, reduce } from "./reduce.js";
export type { Argv, ReduceContext, Reducer } from "./reducer.js";
export { isLossy, PlanError, render } from "./render.js";
export { estimateTokens } from "./tokens.js";
