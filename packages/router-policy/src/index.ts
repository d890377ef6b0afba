export { createCompactor } from "./compactor.js";
export { originalOf } from "./original.js";
export type * from "./types.js";
