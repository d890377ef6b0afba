import { library } from "../../tsup.shared.js";

export default library({
  index: "src/index.ts",
  vitest: "src/vitest.ts",
  verify: "src/verify/index.ts",
  bin: "src/bin.ts",
});
