/** A provider with Claude's rules for thinking, cache marks, the order of messages and the window. */
import { checkThinking } from "../../../../e2e/clients/src/thinking.js";

const CHARS_PER_TOKEN = 3;

export const withoutMarks = (value) =>
  JSON.parse(JSON.stringify(value, (key, member) => (key === "cache_control" ? undefined : member)));

/** Gives the status, and the signature of the next reply or the words of the refusal. */
export function claudeAnswers(text, window = Infinity) {
  const { model, messages } = JSON.parse(text);
  const lifetimes = [...text.matchAll(/"cache_control":\{[^}]*\}/g)].map(([mark]) => (mark.includes("1h") ? "h" : "m"));
  const tokens = Math.round(text.replace(/A{100,}/g, "").length / CHARS_PER_TOKEN);
  const { signature, fault } = checkThinking(null, withoutMarks(messages));
  const message = [
    !/^h*m*$/.test(lifetimes.join("")) && "a ttl='1h' cache_control block must not come after a ttl='5m' one",
    lifetimes.length > 4 && "A maximum of 4 blocks with cache_control may be provided",
    messages.some(({ role }, at) => role === "system" && messages[at + 1]?.role === "user") &&
      "a system message must be followed by an assistant message",
    tokens > window && `prompt is too long: ${tokens} tokens > ${window} maximum`,
    (!/opus-4/.test(model) || fault?.includes("empty")) && fault,
  ].find(Boolean);
  return message ? { status: 400, message } : { status: 200, signature, usage: { cacheRead: tokens } };
}

/** A request as Claude Code sends it: two marks on the system prompt, and one on the history's end. */
export function claudeRequest(messages, { model = "claude-opus-5-5", ttl = "5m", ...fields } = {}) {
  const cache_control = { type: "ephemeral", ttl };
  const last = structuredClone(messages.at(-1));
  last.content.at(-1).cache_control = cache_control;
  const system = ["You are an agent.", "Be brief."].map((text) => ({ type: "text", text, cache_control }));
  return JSON.stringify({ model, system, ...fields, messages: [...messages.slice(0, -1), last] });
}

export const source = (n, count = 100) =>
  Array.from({ length: count }, (_, at) => `def total_${n}_${at}(cart):\n    return sum(cart) + ${at}\n`).join("");

export const prompt = (text) => ({ role: "user", content: [{ type: "text", text }] });

/** A reply with these calls, each a tool's name, input and result, and what follows it. */
export function exchange(id, signature, calls) {
  const uses = calls.map(([name, input], n) => ({ type: "tool_use", id: `t${id}_${n}`, name, input }));
  const results = calls.map(([, , content], n) => ({ type: "tool_result", tool_use_id: uses[n].id, content }));
  const thinking = signature ? [{ type: "thinking", thinking: "", signature }] : [];
  return [
    { role: "assistant", content: [...thinking, { type: "text", text: "So." }, ...uses] },
    calls.length > 0 ? { role: "user", content: results } : prompt(`Go on with part ${id}.`),
  ];
}
