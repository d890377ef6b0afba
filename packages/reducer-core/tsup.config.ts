import { library } from "../../tsup.shared.js";

export const entries = {
  index: "./src/index.ts",
  html: "./src/html/index.ts",
  outline: "./src/outline/index.ts",
  "codes-of": "./src/text/codes-of.ts",
  "codes-of-node": "./src/text/codes-of-node.ts",
};

/** For the declarations. `rolldown.config.ts` then writes each entry's code anew. */
export default { ...library(entries), splitting: false };
