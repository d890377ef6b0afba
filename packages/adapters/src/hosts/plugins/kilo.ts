/** Kilo has the plugin API of opencode 1, and agents of its own. */
import { type Plugin, pluginFor } from "./opencode-1.js";

export const Pith: Plugin = pluginFor({
  byTool: ["code", "debug", "general"],
  unable: ["ask", "explore", "orchestrator", "plan"],
});
