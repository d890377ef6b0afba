/** What a provider answers beside its model: as little as lets a client with a dummy login begin. */
import type { Json } from "./dialects.js";

export interface Account {
  /** Claude Code's remote flags. */
  flags?: Record<string, boolean> | undefined;
  /** The region to which a ChatGPT workspace is bound. */
  region?: string | undefined;
}

export function accountAnswer(url: string, { flags = {}, region = "NO_CONSTRAINT" }: Account): Json {
  if (url.includes("/api/eval")) {
    return { features: Object.fromEntries(Object.entries(flags).map(([name, on]) => [name, { defaultValue: on }])) };
  }
  if (url.endsWith("/accounts/check")) {
    const account = { id: "me", workspace_backend_origin: "https://chatgpt.com", account_routing_override: region };
    return { accounts: [account] };
  }
  if (url.includes("/tokeninfo")) return { expires_in: 3600, scope: "openid" };
  if (url.endsWith(":loadCodeAssist")) return { currentTier: { id: "free-tier" }, cloudaicompanionProject: "shop" };
  if (url.endsWith(":generateContent")) {
    // Gemini CLI asks a small model which model is to answer.
    const text = JSON.stringify({ complexity_reasoning: "", complexity_score: 99, reasoning: "", model_choice: "pro" });
    const answer = { candidates: [{ content: { role: "model", parts: [{ text }] }, finishReason: "STOP" }] };
    return url.includes("v1internal") ? { response: answer } : answer;
  }
  return undefined;
}
