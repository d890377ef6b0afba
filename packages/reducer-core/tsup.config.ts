import { library } from "../../tsup.shared.js";

export default {
  ...library({
    index: "src/index.ts",
    html: "src/html/index.ts",
    outline: "src/outline/index.ts",
    "codes-of": "src/text/codes-of.ts",
    "codes-of-node": "src/text/codes-of-node.ts",
  }),
  // V8 reads what one chunk imports from another more slowly.
  splitting: false,
};
