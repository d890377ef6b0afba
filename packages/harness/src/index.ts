export type { CaseResult, LedgerEntry, RunResult } from "@pith/fixture-schema";
export { HarnessError } from "./errors.js";
export { type Measured, record } from "./ledger/record.js";
export { type Format, formatResult } from "./results/format.js";
export { type RunOptions, runFixtures } from "./run-fixtures.js";
