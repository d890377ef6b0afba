/** What both versions of opencode do with a tool's result after a plugin has seen it. */
import type { Call, Shrink } from "../shrink.js";
import { shrinkBlocks } from "./blocks.js";
import { mcpName } from "./mcp-name.js";

/** The host cuts a text to this. */
const limits = { bytes: 50 * 1024, lines: 2000 };

const cut = (text: string): string => text.slice(0, limits.bytes).split("\n", limits.lines).join("\n");

/** Shrinks the blocks of a result that the host has yet to cut, such as an MCP tool's. */
export function shrinkUncut(blocks: readonly unknown[], call: Call, shrink: Shrink): Promise<unknown[] | undefined> {
  return shrinkBlocks(blocks, { ...call, tool: mcpName(call.tool, "_") }, (result) =>
    shrink({ ...result, limits, delivered: cut(String(result.output)) }),
  );
}
