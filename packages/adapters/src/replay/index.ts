export { formatReplay } from "./format-replay.js";
export { readThreads } from "./read-threads.js";
export { type ReplayGroup, type ReplayReport, replay } from "./replay.js";
export type { Result, Step, Thread } from "./steps.js";
