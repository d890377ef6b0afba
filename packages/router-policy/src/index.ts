export { createCompactor } from "./compactor.js";
export { originalOf } from "./original.js";
export type * from "./types.js";
export { compileWhen } from "./when.js";
