import { library } from "../../tsup.shared.js";

export default library({ index: "src/index.ts", html: "src/html/index.ts", outline: "src/outline/index.ts" });
