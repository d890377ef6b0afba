export { createCompactor } from "./compactor.js";
export { originalOf } from "./original.js";
export { analyseCommand, type CommandAnalysis } from "./shell/analyse.js";
export type * from "./types.js";
export { compileWhen } from "./when.js";
export { compactLarge, type LargeCompaction, type LargeOutput } from "./windows/compact-large.js";
