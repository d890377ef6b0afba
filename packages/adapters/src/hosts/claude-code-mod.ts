import { RECOVERY } from "../recovery-tool.js";
import { SERVER_TIMEOUT_MS, SIGNATURE } from "./host.js";

/** The tools whose results are folded as they arrive, by the mod or else by the hook in the settings. */
export const FOLDED_TOOLS = "^(Bash|Grep|Glob|WebFetch|mcp__.*)$";

/**
 * The mod passes each model request to one long-lived `pith serve` and makes the edits that come back. Claude Code keeps
 * the originals, so a resume or a sub-agent needs nothing more. Results are folded as they arrive only where that is
 * the one chance: when the host cuts them, or when an organisation keeps mods from requests.
 */
export function modFiles(serve: string, hook: string): Record<string, string> {
  const description = `Shrinks tool results and retires old ones. ${SIGNATURE}.`;
  return {
    "skills/pith/.claude-plugin/plugin.json": `${JSON.stringify({ name: "pith", description })}\n`,
    "skills/pith/hooks/hooks.json": `${JSON.stringify({ description, modules: ["./register.js"] })}\n`,
    "skills/pith/hooks/register.js": `// ${SIGNATURE}. \`pith uninstall claude-code\` removes it.
const SERVE = ["sh", "-c", ${JSON.stringify(serve)}];
const HOOK = ${JSON.stringify(hook)};
// The host takes 4 MiB in one write.
const PIECE_CHARS = 1_000_000;
// The host cuts no shorter result.
const WHOLE_CHARS = { success: 20_000, failure: 9_000 };
// A Pith that keeps failing is left alone for the rest of the session.
const MOST_FAULTS = 4;

let server;
let turn = Promise.resolve();
let faults = 0;
let seesRequests = false;
let hasToldBlind = false;
let status;
const views = new Map();

// Every call of \`$\` costs a millisecond or more, so one timer watches over many exchanges.
let waiting;
let isWatched = false;
function watch($) {
  const watched = waiting;
  isWatched = true;
  $.clock.after(${SERVER_TIMEOUT_MS * 0.8}, () => {
    isWatched = false;
    if (waiting && waiting === watched) waiting.giveUp();
    else if (waiting) watch($);
  });
}

// How many characters two texts share at their start, or at their end.
function shared(one, other, most, fromEnd) {
  const part = (text, from, to) => (fromEnd ? text.slice(text.length - to, text.length - from) : text.slice(from, to));
  let low = 0;
  for (let high = most; low < high; ) {
    const middle = Math.ceil((low + high) / 2);
    if (part(one, low, middle) === part(other, low, middle)) low = middle;
    else high = middle - 1;
  }
  return low - Number(low > 0 && /[\\ud800-\\udfff]/.test(part(one, low - 1, low)) && /[\\ud800-\\udbff]/.test(part(one, low - 1, low)) !== fromEnd);
}

async function exchange($, head, body, waits) {
  server ??= start($);
  const { token, last } = await server;
  let sent = body;
  if (head.kind === "request") {
    // A request is mostly the one before it, and so are its edits.
    const most = Math.min(body.length, last.body.length);
    const opening = shared(body, last.body, most, false);
    const ending = shared(body, last.body, most - opening, true);
    head = { ...head, same: [opening, ending] };
    sent = body.slice(opening, body.length - ending);
  }
  const line = JSON.stringify(head) + "\\t" + sent + "\\n";
  for (let from = 0, to; from < line.length; from = to) {
    to = from + PIECE_CHARS + Number(/[\\ud800-\\udbff]/.test(line[from + PIECE_CHARS - 1] ?? ""));
    await $.process.send({ token, text: line.slice(from, to) });
  }
  let text = "";
  while (waits && !text.endsWith("\\n")) {
    const piece = await $.process.read({ token });
    if (piece.exit) throw new Error("Pith has ended");
    if (piece.stream === "stdout") text += piece.text;
  }
  const reply = waits ? JSON.parse(text) : {};
  if (head.kind === "request") {
    reply.edits &&= [...last.edits.slice(0, reply.sameEdits), ...reply.edits];
    Object.assign(last, { body, edits: reply.edits ?? [] });
  }
  return reply;
}

async function start($) {
  const { token } = await $.process.open({ argv: SERVE });
  return { token, last: { body: "", edits: [] } };
}

// Resolves to Pith's reply, or to nothing, which leaves the original in place. A Pith that has died is started again.
function ask($, head, body = "", waits = true) {
  return (turn = turn.then(async () => {
    for (let tries = 0, isLate = false; tries < 2 && !isLate && faults < MOST_FAULTS; tries++) {
      try {
        const late = new Promise((_, reject) => {
          waiting = { giveUp: () => reject((isLate = true)) };
        });
        if (!isWatched) watch($);
        const reply = await Promise.race([exchange($, head, body, waits), late]);
        if (waits) faults = 0;
        return reply;
      } catch {
        faults++;
        server?.then(({ token }) => $.process.close({ token })).catch(() => {});
        server = undefined;
      } finally {
        waiting = undefined;
      }
    }
  }));
}

function edited(event, { edits }) {
  const { body } = event.init;
  let text = "";
  let at = 0;
  for (const [from, to, json] of edits) {
    text += body.slice(at, from) + json;
    at = to;
  }
  return at === 0 ? event : { ...event, init: { ...event.init, body: text + body.slice(at) } };
}

export function register(on) {
  on("session.start", async ($, event, next) => {
    server ??= start($);
    server.catch(() => {});
    await $.tool.register({ ...${JSON.stringify({ name: "show", ...RECOVERY })}, isDeferred: false, isReadOnly: true, isConcurrencySafe: true });
    return next(event);
  });

  // The hook in the settings is for a client that runs no mod. Here it would only start a process for every call.
  on("settings.read", async ($, event, next) => {
    const read = await next(event);
    const groups = read.value?.hooks?.PostToolUse;
    if (next.origin.plugin !== "engine" || event.source || !Array.isArray(groups)) return read;
    // An older client cannot keep a process open.
    if (await (server ??= start($)).then(() => false, () => true)) return read;
    const PostToolUse = groups.map((group) => ({ ...group, hooks: group.hooks.filter(({ command }) => command !== HOOK) }));
    return { ...read, value: { ...read.value, hooks: { ...read.value.hooks, PostToolUse } } };
  });

  on("http.fetch", async ($, event, next) => {
    const { body, headers = {} } = event.init ?? {};
    // A signed request would no longer verify.
    const isOurs = /\\/v1\\/messages(\\/count_tokens)?(\\?|$)/.test(event.url) && !Object.keys(headers).some((name) => /^x-amz-/i.test(name));
    if (next.origin.plugin !== "engine" || !isOurs || typeof body !== "string" || body.includes("\\n")) return next(event);
    const first = await ask($, { kind: "request", url: event.url }, body);
    seesRequests = Boolean(first?.edits);
    if (!seesRequests) return next(event);
    if (first.status && first.status !== status && !headers["x-claude-code-agent-id"]) $.ui.status((status = first.status));

    const settle = ({ attempt }, { value }) => ask($, { kind: "settle", attempt, status: value?.status }, "", value?.status === 400);
    const reply = await next(edited(event, first));
    const settled = settle(first, reply);
    const second = reply.value?.status === 400 ? await settled : undefined;
    if (!second?.edits) return reply;
    const again = await next(edited(event, second));
    await settle(second, again);
    return again.value?.status === 400 ? reply : again;
  });

  // An event that a matcher turns down does not cross into the mod, which saves a millisecond.
  on("classic.PostToolUse", { tool_name: /${FOLDED_TOOLS}/ }, async ($, event, next) => {
    const result = await next(event);
    if (result?.updatedToolOutput !== undefined) return result;
    const payload = JSON.stringify(event);
    if (seesRequests && payload.length < WHOLE_CHARS.success && !payload.includes("exceeds maximum allowed tokens") && !event.tool_response?.persistedOutputPath) return result;
    const { updatedToolOutput } = (await ask($, { kind: "result", onlyIfCut: seesRequests }, payload))?.hookSpecificOutput ?? {};
    return updatedToolOutput === undefined ? result : { ...result, updatedToolOutput };
  });

  // This sees a failure with its command, but cannot replace it without clearing the error flag. \`session.append\` can.
  on("tool.call", { tool: /^(Bash$|mcp__)/ }, async ($, event, next) => {
    if (event.tool === "mcp__pith__show") {
      const reply = await ask($, { kind: "show" }, JSON.stringify(event));
      return { result: reply?.text ?? "Pith does not answer. Run the command or read the file again." };
    }
    // A tool call follows a request, so none is being shown. Pith notes that for \`pith doctor\`.
    if (!seesRequests && !hasToldBlind) await ask($, { kind: "result" }, "{}");
    hasToldBlind = true;
    const result = await next(event);
    if (result.isError && !(seesRequests && result.text.length < WHOLE_CHARS.failure)) {
      const payload = JSON.stringify({ event, next: { text: result.text, isError: true } });
      const text = (await ask($, { kind: "result", onlyIfCut: seesRequests }, payload))?.text;
      if (typeof text === "string") views.set(event.tool_use_id, { original: result.text, text });
    }
    return result;
  });

  on("session.append", { door: "tool-result", message: { content: { is_error: true } } }, async ($, event, next) => {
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
