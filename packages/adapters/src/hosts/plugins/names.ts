/** What a plugin and the Pith that answers it have to agree on. */

/** What the model calls the recovery tool in opencode, Kilo and pi. */
export const SHOW_NAME = "pith_show";

/** What it calls it in Claude Code, which puts the mod's name before the tool's. */
export const CLAUDE_SHOW_NAME = "mcp__pith__show";

/** For each host, the tools whose results may be folded as they arrive. */
export const CLAUDE_TOOLS = /^(Bash|Grep|Glob|WebFetch|mcp__.*)$/;
export const OPENCODE_TOOLS: readonly string[] = ["bash", "grep", "glob", "list", "webfetch", "websearch"];
export const PI_TOOLS = /^(?:bash|grep|find|ls|mcp__.*)$/;
