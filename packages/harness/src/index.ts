export type { CaseResult, RunResult } from "@pith/fixture-schema";
export { HarnessError } from "./errors.js";
export { type Format, formatResult } from "./results/format.js";
export { type RunOptions, runFixtures } from "./run-fixtures.js";
