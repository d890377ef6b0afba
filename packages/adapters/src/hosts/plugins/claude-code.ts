/**
 * The mod passes each model request to one long-lived `pith serve` and makes the edits that come back. Claude Code keeps
 * the originals, so a resume or a sub-agent needs nothing more. Results are folded as they arrive only where that is
 * the one chance: when the host cuts them, or when an organisation keeps mods from requests.
 *
 * Claude Code loads a mod only if `$` goes to none but top-level functions, and the name of a variable is a literal.
 */
import type { Usage } from "@pith/fixture-schema";
import { fieldsOf } from "../../json-value.js";
import { RECOVERY } from "../../recovery-declaration.js";
import { isRefused } from "../../requests/refusal.js";
import type { Engine, Fetch, On, StepCounts, Token, ToolCall } from "./claude-code-api.js";
import { systemOf, type Watch } from "./claude-code-system.js";
import { Exchange, edited, type Offer, type Pith } from "./exchange.js";
import { installed } from "./installed.js";
import { CLAUDE_SHOW_NAME, CLAUDE_TOOLS } from "./names.js";

/** The host cuts no shorter result. */
const WHOLE_CHARS = { success: 20_000, failure: 9000 };
/** The tools whose failures are worth a fold. */
const MAY_FAIL = /^(Bash$|mcp__)/;
const NO_ANSWER = "does not answer; run pith doctor";
const MODEL_REQUEST = /\/v1\/messages(\/count_tokens)?(\?|$)/;

interface Session {
  exchange: Exchange<Token>;
  watch: Watch;
  /** By call: the view of a failure, until the host stores that result. */
  views: Map<string, { original: string; text: string }>;
  seesRequests: boolean;
  /** What the status line shows. */
  status?: string;
}

function pithOf($: Engine, { exchange, watch }: Session): Pith {
  return exchange.over(systemOf($, watch));
}

function showStatus($: Engine, session: Session, text: string | undefined): void {
  if (!text || text === session.status) return;
  session.status = text;
  $.ui.status(text);
}

/** A result with no request before it shows that the mod is kept from requests. */
async function tellOfResult($: Engine, session: Session): Promise<void> {
  if (session.seesRequests) return;
  const state = await pithOf($, session).state({ hasResult: true });
  showStatus($, session, state ? state.status : NO_ANSWER);
}

/** No hook that sees a failure with its command can replace it and keep its error flag. `session.append` can. */
async function foldFailure($: Engine, session: Session, event: ToolCall, original: string): Promise<void> {
  const { seesRequests, views } = session;
  if (seesRequests && original.length < WHOLE_CHARS.failure) return;
  const text = (await pithOf($, session).result({ event, next: { text: original, isError: true } }, seesRequests))
    ?.text;
  if (typeof text === "string") views.set(event.tool_use_id, { original, text });
}

/**
 * In a message thread the server keeps the history, where nothing can be retired. The switch is in no docs. A user's own
 * choice stands.
 */
async function stopThreads($: Engine): Promise<void> {
  if (!(await $.env.get("CLAUDE_CODE_TETHER_LIVE"))) await $.env.set("CLAUDE_CODE_TETHER_LIVE", "0");
}

function usageOf(counts: StepCounts): Usage {
  const { cache_creation_input_tokens: written, ephemeral_1h_input_tokens: cacheWriteLong } = counts;
  const { input_tokens: input, cache_read_input_tokens: cacheRead, output_tokens: output } = counts;
  return { input, cacheRead, cacheWrite: written - (cacheWriteLong ?? 0), cacheWriteLong, output };
}

export function register(on: On): void {
  const session: Session = {
    exchange: new Exchange(),
    watch: { isRunning: false },
    views: new Map(),
    seesRequests: false,
  };
  const { views } = session;
  /** An organisation's guard keeps the settings from the mod, as it does the requests. */
  let isGuarded = true;
  let hearsCalls = false;
  /** By agent: the request of its step in progress. It is the largest, since the host makes small ones on the side. */
  const steps = new Map<string | undefined, { chars: number; offer?: Offer }>();

  on("session.start", async ($, event, next) => {
    const asked = pithOf($, session).state();
    await $.tool.register({ name: "show", ...RECOVERY, isDeferred: false, isReadOnly: true, isConcurrencySafe: true });
    const state = await asked;
    showStatus($, session, state ? state.status : NO_ANSWER);
    if (state?.retires && !isGuarded) await stopThreads($);
    // The guard keeps the classic events from the mod too. The hook in the settings then has the successes.
    if (isGuarded && !hearsCalls) {
      hearsCalls = true;
      on("tool.call", { tool: MAY_FAIL }, async ($, call, run) => {
        await tellOfResult($, session);
        const result = await run(call);
        if (result.isError) await foldFailure($, session, call, result.text ?? "");
        return result;
      });
    }
    return next(event);
  });

  // The hook in the settings is for a client that runs no mod. Here it would only start a process for every call.
  on("settings.read", async ($, event, next) => {
    isGuarded = false;
    const read = await next(event);
    const groups = read.value?.hooks?.PostToolUse;
    if (next.origin.plugin !== "engine" || event.source || !Array.isArray(groups)) return read;
    // An older client cannot keep a process open.
    if (!(await pithOf($, session).start())) return read;
    const PostToolUse = groups.map((group) => ({
      ...group,
      hooks: group.hooks.filter(({ command }) => command !== installed().hook),
    }));
    return { ...read, value: { ...read.value, hooks: { ...read.value?.hooks, PostToolUse } } };
  });

  on("http.fetch", async ($, event, next) => {
    const { body, headers = {} } = event.init ?? {};
    if (next.origin.plugin !== "engine" || !MODEL_REQUEST.test(event.url)) return next(event);
    // A signed request would no longer verify.
    if (typeof body !== "string" || Object.keys(headers).some((name) => /^x-amz-/i.test(name))) return next(event);
    const pith = pithOf($, session);
    const first = await pith.request(event.url, body);
    session.seesRequests = first !== undefined && !first.isReduced;
    if (!first) return next(event);
    const agent = headers["x-claude-code-agent-id"];
    const chars = body.trimEnd().length;
    const fetchOf = (offer: Offer): Fetch =>
      offer.edits.length === 0 ? event : { ...event, init: { ...event.init, body: edited(body, offer) } };
    // The mod is not shown a refusal's words. If those are about thinking, the host itself sends again without any.
    for (let offer = first; ; ) {
      const reply = await next(fetchOf(offer));
      if (!agent) showStatus($, session, offer.status);
      const step = steps.get(agent);
      if (step && chars >= step.chars) Object.assign(step, { chars, offer });
      const settled = pith.settle(offer, reply.value?.status);
      const other = isRefused(reply.value?.status) ? await settled : undefined;
      if (!other) return reply;
      offer = other;
    }
  });

  // A reply's stream does not pass `http.fetch`, so this is the one place that has the counts of each request.
  on("turn.step", async function* ($, event, next) {
    steps.set(event.agentId, { chars: 0 });
    try {
      const result = yield* next(event);
      const offer = steps.get(event.agentId)?.offer;
      if (offer) void pithOf($, session).count(offer, result.usage ? usageOf(result.usage) : undefined);
      return result;
    } finally {
      steps.delete(event.agentId);
    }
  });

  on("classic.PostToolUse", { tool_name: CLAUDE_TOOLS }, async ($, event, next) => {
    const result = await next(event);
    if (result?.updatedToolOutput !== undefined) return result;
    const payload = JSON.stringify(event);
    const isWhole =
      payload.length < WHOLE_CHARS.success &&
      !payload.includes("exceeds maximum allowed tokens") &&
      !event.tool_response?.persistedOutputPath;
    if (session.seesRequests && isWhole) return result;
    await tellOfResult($, session);
    const reply = await pithOf($, session).result(event, session.seesRequests);
    const { updatedToolOutput } = fieldsOf(reply?.hookSpecificOutput);
    return updatedToolOutput === undefined ? result : { ...result, updatedToolOutput };
  });

  // Every call would cross into the mod by `tool.call`, and by this only a failure does.
  on("classic.PostToolUseFailure", { tool_name: MAY_FAIL }, async ($, event, next) => {
    const { tool_name: tool, tool_input: args, tool_use_id, error } = event;
    await tellOfResult($, session);
    await foldFailure($, session, { ...args, tool, tool_use_id }, error);
    return next(event);
  });

  on("tool.call", { tool: CLAUDE_SHOW_NAME }, async ($, event) => ({ result: await pithOf($, session).show(event) }));

  on("session.append", { door: "tool-result", message: { content: { is_error: true } } }, async (_, event, next) => {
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
