export type { McpOptions } from "./options.js";
export { createMcpServer } from "./server.js";
export { type StdioOptions, serveMcp } from "./stdio.js";
export { wrapMcpServer } from "./wrap.js";
