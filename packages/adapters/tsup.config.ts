import { library } from "../../tsup.shared.js";

export default library({
  index: "src/index.ts",
  hook: "src/hosts/index.ts",
  inspect: "src/inspect/index.ts",
  mcp: "src/mcp/index.ts",
  kit: "src/kit/index.ts",
  "ai-sdk": "src/bindings/ai-sdk.ts",
  anthropic: "src/bindings/anthropic.ts",
  openai: "src/bindings/openai.ts",
  "openai-agents": "src/bindings/openai-agents.ts",
  "claude-agent-sdk": "src/bindings/claude-agent-sdk.ts",
  langchain: "src/bindings/langchain.ts",
  mastra: "src/bindings/mastra.ts",
  proxy: "src/proxy/index.ts",
  replay: "src/replay/index.ts",
  serve: "src/serve/index.ts",
  stats: "src/stats/index.ts",
});
