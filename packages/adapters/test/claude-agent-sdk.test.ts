import { expect, onTestFinished, test, vi } from "vitest";
import { withPith } from "../src/bindings/claude-agent-sdk.js";

const GATEWAY = "http://127.0.0.1:1";

/** With a `query` that gives back what it is called with. The real one runs in `e2e/sdks/`. */
async function start() {
  vi.stubEnv("ANTHROPIC_BASE_URL", GATEWAY);
  const query = await withPith((parameters) => parameters);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await query.close();
  });
  return query;
}

test("a query keeps its own servers, tools and variables", async () => {
  const env = { ANTHROPIC_BASE_URL: GATEWAY, MINE: "1" };
  const { options } = (await start())({ options: { env, mcpServers: { mine: {} }, allowedTools: ["Read"] } });
  expect(Object.keys(options.mcpServers)).toEqual(["mine", "pith"]);
  expect(options.allowedTools).toEqual(["Read", "mcp__pith__pith_retrieve"]);
  expect(options.env).toMatchObject({ MINE: "1", ANTHROPIC_BASE_URL: expect.stringMatching(/127.0.0.1:\d{4}/) });
});

test.each([
  [{ ANTHROPIC_BASE_URL: "http://127.0.0.1:2" }, /upstream: must be given/],
  [{}, /upstream: must be given/],
  [{ ANTHROPIC_BASE_URL: GATEWAY, CLAUDE_CODE_USE_BEDROCK: "1" }, /CLAUDE_CODE_USE_BEDROCK/],
])("a query with the variables %j, which is meant for another server, is refused", async (env, message) => {
  const query = await start();
  expect(() => query({ options: { env } })).toThrow(message);
});
