/** How a request's model can fetch, by the tools that the request offers it. */
import { RECOVERY_TOOL } from "../call/analyse.js";
import { isSameTool } from "../call/tool.js";
import type { HistoryOptions } from "../history-types.js";
import type { Settings } from "../types.js";

export interface Fetching {
  /** Nothing stands for `pith show`. */
  recovery: Settings["recovery"];
  isPossible: boolean;
}

/** `own` is the compactor's. A footer names a tool as the request does, which may be with an MCP server's prefix. */
export function fetchingOf({ recovery, tools, canFetch = true }: HistoryOptions, own: Settings["recovery"]): Fetching {
  if (recovery) return { recovery, isPossible: true };
  if (!tools) return { recovery: own, isPossible: canFetch || own !== undefined };
  if (own && "tool" in own) {
    const tool = tools.includes(own.tool) ? own.tool : tools.find((name) => isSameTool(name, own.tool));
    return { recovery: tool ? { tool } : own, isPossible: tool !== undefined };
  }
  const tool = own && canFetch ? undefined : tools.find((name) => RECOVERY_TOOL.test(name));
  return tool ? { recovery: { tool }, isPossible: true } : { recovery: own, isPossible: canFetch || own !== undefined };
}
