import { library } from "../../tsup.shared.js";

export default library({
  index: "src/index.ts",
  print: "src/print/index.ts",
  process: "src/process/index.ts",
  setup: "src/setup/index.ts",
  tool: "src/call/tool.ts",
});
