import type { IncomingMessage, ServerResponse } from "node:http";

/** An answer that the proxy gives in place of the upstream's. */
export interface Refusal {
  status: number;
  code: string;
  message: string;
}

const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

/** Why a request is not relayed, if it is not. Any web page can reach loopback, directly or by rebinding its name. */
export function refusalOf({ headers, url = "" }: IncomingMessage): Refusal | undefined {
  const { host = "", origin, upgrade = "" } = headers;
  if (!LOOPBACK_HOST.test(host)) {
    return { status: 403, code: "foreign-host", message: "the Host header must name 127.0.0.1 or localhost" };
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    return { status: 403, code: "foreign-origin", message: "requests from another origin are refused" };
  }
  if (!url.startsWith("/")) {
    return { status: 400, code: "not-a-path", message: "use this address as the base URL, not as an HTTP proxy" };
  }
  // On this status Codex falls back to HTTP, where the history can be seen.
  if (/websocket/i.test(upgrade)) {
    return { status: 426, code: "no-websocket", message: "WebSockets are not relayed, use HTTP" };
  }
  return undefined;
}

/** Answers in a shape that both Anthropic's and OpenAI's clients show as an API error. */
export function refuse(response: ServerResponse, { status, code, message }: Refusal): void {
  const type = status >= 500 ? "api_error" : "invalid_request_error";
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ type: "error", error: { type, code, message: `pith proxy: ${message}` } }));
}
