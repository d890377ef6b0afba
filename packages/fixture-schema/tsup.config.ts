import { library } from "../../tsup.shared.js";

// Most of it is generated validators, which indented would be half as large again.
export default {
  ...library({ index: "src/index.ts", zod: "src/generated/zod.ts" }),
  minifyWhitespace: true,
  // Node prints the whole line on which an uncaught error was thrown.
  esbuildOptions: (options: { lineLimit?: number }) => void Object.assign(options, { lineLimit: 200 }),
};
