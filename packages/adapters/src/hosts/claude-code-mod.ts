import { SIGNATURE } from "./host.js";

/**
 * The mod. `tool.call` sees a failure with its command but cannot replace it without clearing the error flag, and
 * `session.append` can replace it but knows no command. So the first asks the hook, and the second swaps the text.
 */
export function modFiles(command: string): Record<string, string> {
  const description = `Shrinks the output of failing commands. ${SIGNATURE}.`;
  return {
    "skills/pith/.claude-plugin/plugin.json": `${JSON.stringify({ name: "pith", description })}\n`,
    "skills/pith/hooks/hooks.json": `${JSON.stringify({ description, modules: ["./register.js"] })}\n`,
    "skills/pith/hooks/register.js": `// ${SIGNATURE}. \`pith uninstall claude-code\` removes it.
const views = new Map();

export function register(on) {
  on("tool.call", async ($, event, next) => {
    const result = await next(event);
    try {
      if (result.isError && /^(Bash$|mcp__)/.test(event.tool)) {
        const stdin = JSON.stringify({ event, next: { text: result.text, isError: true } });
        const { stdout } = await $.process.run(["sh", "-c", ${JSON.stringify(command)}], { stdin });
        const { text } = JSON.parse(stdout);
        if (typeof text === "string") views.set(event.tool_use_id, { original: result.text, text });
      }
    } catch {
      // No reply: the original stands.
    }
    return result;
  });

  on("session.append", async ($, event, next) => {
    if (views.size === 0 || !Array.isArray(event.message?.content)) return next(event);
    const content = event.message.content.map((block) => {
      const view = block.type === "tool_result" && views.get(block.tool_use_id);
      if (!view) return block;
      views.delete(block.tool_use_id);
      if (typeof block.content !== "string") return block;
      return { ...block, content: block.content.replace(view.original, () => view.text) };
    });
    return next({ ...event, message: { ...event.message, content } });
  });
}
`,
  };
}
