import { type Fields, isObject } from "../../../json-value.js";
import type { RecordedResponse, Request } from "../../wire.js";
import { deltasOf, portable, tokensOf } from "../deltas.js";
import type { Message } from "../message.js";
import { streams } from "./request.js";

const FINISH_REASONS: Record<string, string> = { max_tokens: "MAX_TOKENS", refusal: "SAFETY" };
const STATUSES: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  503: "UNAVAILABLE",
};

export function geminiError(code: number, message: string): Fields {
  return { error: { code, message, status: STATUSES[code] ?? "INTERNAL" } };
}

export function writeGemini(message: Message, { path, body }: Request): RecordedResponse {
  const cut = streams(path) ? deltasOf : (whole: unknown): unknown[] => [whole];
  const parts = portable(message).flatMap(({ type, name, input, text, thinking }): Fields[] => {
    if (type === "tool_use") return isObject(input) ? [{ functionCall: { name, args: input } }] : [];
    return type === "text"
      ? cut(text).map((text) => ({ text }))
      : cut(thinking).map((text) => ({ text, thought: true }));
  });
  const { input, output, total } = tokensOf(message);
  const chunk = (some: Fields[], last = false): Fields => {
    const finish = last && { finishReason: FINISH_REASONS[String(message.stopReason)] ?? "STOP" };
    const counts = last ? { candidatesTokenCount: output, totalTokenCount: total } : { totalTokenCount: input };
    const candidates = [{ content: { role: "model", parts: some }, ...finish, index: 0 }];
    const response = { candidates, usageMetadata: { promptTokenCount: input, ...counts }, responseId: "1" };
    return body.request ? { response } : response;
  };
  if (!streams(path)) return { type: "json", body: chunk(parts, true) };

  // Parallel calls come together, in the last response.
  const firstCall = parts.findIndex(({ functionCall }) => functionCall);
  const tail = message.error ? [] : parts.splice(firstCall);
  const last = message.error ? geminiError(500, String(message.error.message)) : chunk(tail, true);
  const chunks = [...parts.map((part) => chunk([part])), last];
  if (!/[?&]alt=sse\b/.test(path)) return { type: "json", body: JSON.stringify(chunks) };
  return { type: "streaming", events: chunks.map((data) => ({ data })) };
}
