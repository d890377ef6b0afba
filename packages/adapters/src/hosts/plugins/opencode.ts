/** Both versions of opencode have the same program name and folders, so one plugin file serves both. */
import { type Plugin, pluginFor } from "./opencode-1.js";
import { setup } from "./opencode-2.js";

export const Pith: Plugin = pluginFor({ byTool: ["build", "plan", "general"], unable: [] });

export default { id: "pith", server: Pith, setup };
