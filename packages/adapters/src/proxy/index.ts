export { latestIn } from "../hosts/latest.js";
export type { RequestReport } from "../requests/editor.js";
export { notesIn } from "../requests/notes.js";
export { type AgentProxy, type AgentProxyOptions, startAgentProxy } from "./agent-proxy.js";
export { type ProxyOptions, startProxy } from "./proxy.js";
export { ProxyError, type ProxyErrorCode } from "./proxy-error.js";
export { type Interceptor, type Relay, type RelayOptions, startRelay } from "./relay.js";
