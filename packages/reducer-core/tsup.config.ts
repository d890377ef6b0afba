import { keepConstants, library } from "../../tsup.shared.js";

export default {
  ...library({
    index: "src/index.ts",
    html: "src/html/index.ts",
    outline: "src/outline/index.ts",
    "write-codes": "src/scratch/write-codes.ts",
    "write-codes-node": "src/scratch/write-codes-node.ts",
  }),
  // What one chunk imports from another is no constant to V8.
  splitting: false,
  plugins: [keepConstants],
};
