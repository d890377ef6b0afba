/**
 * Answers Claude Code on a result that has just arrived. A success comes as a `PostToolUse` event, from the mod
 * (`plugins/claude-code.ts`) or, where no mod runs, from the hook in the settings. Only the mod can replace a failure.
 */
import { join } from "node:path";
import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import type { Call, Shrink } from "../shrink.js";
import { joinText, shrinkBlocks } from "./blocks.js";
import { shellPrefix, takeWholeFailure } from "./claude-code-shell.js";
import { type Env, type Host, SIGNATURE, TIMEOUT_SECONDS } from "./host.js";
import { CLAUDE_SHOW_NAME, CLAUDE_TOOLS } from "./plugins/names.js";
import { readSpill } from "./spill.js";

/** A longer replacement of a shell result is spilled to a file again. */
const limits = { bytes: 30_000 };
/** After the hook, the host puts a longer result into a file and gives the model a preview. */
const SPILL_CHARS = { search: 20_000, other: 50_000 };
const PREVIEW_CHARS = 2000;
/** What the host sends in place of an MCP result that it has spilled even before the hook. */
const MCP_NOTICE =
  /^Error: result \(.*\) exceeds maximum allowed tokens\. Output has been saved to (.*)\/(mcp-[\w.-]+)\.\n/;

export const claudeCode: Host = {
  title: "Claude Code",
  bin: "claude",
  userFolder: (env, home) => env.CLAUDE_CONFIG_DIR || join(home, ".claude"),
  projectFolder: ".claude",
  hookReplaces: ({ name, isError }) => !isError && CLAUDE_TOOLS.test(name),
  hook: {
    file: "settings.json",
    event: "PostToolUse",
    matcher: CLAUDE_TOOLS.source,
    timeout: TIMEOUT_SECONDS,
  },
  files() {
    const description = `Shrinks tool results and retires old ones. ${SIGNATURE}.`;
    return {
      "skills/pith/.claude-plugin/plugin.json": `${JSON.stringify({ name: "pith", description })}\n`,
      "skills/pith/hooks/hooks.json": `${JSON.stringify({ description, modules: ["./register.js"] })}\n`,
    };
  },
  plugin: { program: "claude-code", file: "skills/pith/hooks/register.js" },
  recovery: { tool: CLAUDE_SHOW_NAME, shells: ["Bash"] },
  whenBlind: {
    stops: "history",
    cause: "Claude Code shows the mod no request that it can edit, as in an organisation or on Bedrock or Vertex",
  },
  whenProviderKeepsHistory: {
    stops: "history",
    cause: "Claude Code keeps the history in a message thread on the server",
    remedy: "set CLAUDE_CODE_TETHER_LIVE to 0 in the `env` of its settings",
  },
  shellPrefix,
  trust: { project: "Start `claude` here and trust the folder: until then, the mod does not load." },
  limits: [
    "While Pith retires, its mod turns Claude Code's message threads off, since a thread keeps the history on the server. That changes no price, but a reply may start a little later.",
    "Claude Code cuts a failing command's output to 10,000 characters before Pith sees it, unless Pith is installed with --long-failures.",
  ],

  async answer(payload, shrink, env) {
    if (payload.next) return answerMod(fieldsOf(payload.event), fieldsOf(payload.next), shrink, env);
    const tool = stringOf(payload.tool_name);
    if (payload.hook_event_name !== "PostToolUse" || !tool) return undefined;
    const call = { tool, args: payload.tool_input, cwd: stringOf(payload.cwd) };
    const spills = `${stringOf(payload.transcript_path)?.replace(/\.jsonl$/, "") ?? ""}/tool-results`;
    const updatedToolOutput = await (tool.startsWith("mcp__") ? updateMcp : update)(
      call,
      payload.tool_response,
      spills,
      shrink,
    );
    return updatedToolOutput && { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } };
  },

  payloadOf: ({ command, output, exitCode }) =>
    exitCode === 0
      ? {
          hook_event_name: "PostToolUse",
          tool_name: "Bash",
          tool_input: { command },
          tool_response: { stdout: output, stderr: "", interrupted: false },
        }
      : { event: { tool: "Bash", command }, next: { text: `Exit code ${exitCode}\n${output}`, isError: true } },
  viewOf: (reply) => reply.text ?? fieldsOf(fieldsOf(reply.hookSpecificOutput).updatedToolOutput).stdout,
};

/** A built-in tool's replacement must have the shape of its result, or the host ignores it. */
async function update(call: Call, response: unknown, spills: string, shrink: Shrink): Promise<unknown> {
  const fields = fieldsOf(response);
  if (call.tool === "Bash") return updateShell(call, fields, shrink);
  if (!["Grep", "Glob", "WebFetch"].includes(call.tool)) return undefined;

  const key = ["content", "result"].find((name) => typeof fields[name] === "string");
  const output = key ? String(fields[key]) : Array.isArray(fields.filenames) ? fields.filenames.join("\n") : "";
  const isSpilled = output.length > (call.tool === "Grep" ? SPILL_CHARS.search : SPILL_CHARS.other);
  const view = await shrink({ ...call, output, delivered: isSpilled ? previewOf(output, spills) : undefined });
  return view && { ...fields, ...(key ? { [key]: view } : { filenames: view.split("\n") }) };
}

async function updateMcp(call: Call, response: unknown, spills: string, shrink: Shrink): Promise<unknown> {
  const text = Array.isArray(response) ? joinText(response) : stringOf(response);
  const [, folder, name] = MCP_NOTICE.exec(text?.slice(0, 5000) ?? "") ?? [];
  // A server could send such a notice itself, so only this session's own spill files are read.
  const spill = folder === spills ? readSpill(`${folder}/${name}`) : undefined;
  if (spill) return shrink({ ...call, output: spill, delivered: text });
  if (text && text.length > SPILL_CHARS.other)
    return shrink({ ...call, output: text, delivered: previewOf(text, spills) });
  return Array.isArray(response) ? shrinkBlocks(response, call, shrink) : text && shrink({ ...call, output: text });
}

async function updateShell(call: Call, response: Fields, shrink: Shrink): Promise<unknown> {
  // With these two kept, the host would frame the view as a preview of the file.
  const { persistedOutputPath: path, persistedOutputSize: _, ...rest } = response;
  const stdout = stringOf(rest.stdout);
  if (stdout === undefined || rest.backgroundTaskId || rest.interrupted || rest.isImage) return undefined;
  const output = path === undefined ? stdout : readSpill(path);
  if (output === undefined) return undefined;
  const view = await shrink({
    ...call,
    // The host also counts some other codes as success, such as grep's 1, and then explains them.
    exitCode: rest.returnCodeInterpretation ? undefined : 0,
    output,
    delivered: path === undefined ? undefined : previewOf(stdout, String(path)),
    limits,
  });
  return view && { ...rest, stdout: view };
}

/** What the model gets of a spilled output, less a few words. */
function previewOf(stdout: string, path: string): string {
  const lineEnd = stdout.lastIndexOf("\n", PREVIEW_CHARS - 1);
  const head = stdout.slice(0, lineEnd > PREVIEW_CHARS / 2 ? lineEnd : PREVIEW_CHARS);
  return `<persisted-output>\nOutput too large. Full output saved to: ${path}\n\nPreview:\n${head}\n</persisted-output>`;
}

async function answerMod({ tool, ...args }: Fields, next: Fields, shrink: Shrink, env: Env): Promise<unknown> {
  const output = stringOf(next.text);
  if (typeof tool !== "string" || output === undefined || next.isError !== true) return undefined;
  let text: string | undefined;
  // A shell error without this line is the host's own, such as a denial.
  const [header, code] = /^Exit code (\d+)\n/.exec(output) ?? [];
  if (tool === "Bash" && header) {
    const frame = (view: string): string => header + view;
    const cut = output.slice(header.length);
    const whole = takeWholeFailure(cut, env);
    const source = whole ? { output: whole, delivered: output } : { output: cut };
    text = await shrink({ tool, args, exitCode: Number(code), ...source, frame });
  } else if (tool.startsWith("mcp__")) {
    text = await shrink({ tool, args, output });
  }
  return text && { text };
}
