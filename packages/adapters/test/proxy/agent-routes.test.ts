import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentRoutes } from "../../src/proxy/agent-routes.js";

// Routes are only computed here. Nothing connects to them.
const routes = (argv, env = {}, upstream?) =>
  agentRoutes(argv, env, upstream).map((route) => ({ upstream: route.upstream, ...route.through("PROXY") }));

function codexHome(files) {
  const home = mkdtempSync(join(tmpdir(), "pith-codex-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return home;
}

test("each API keeps the upstream that it had", () => {
  expect(routes(["claude"])).toEqual([
    { upstream: "https://api.anthropic.com", env: { ANTHROPIC_BASE_URL: "PROXY" } },
    { upstream: "https://api.openai.com/v1", env: { OPENAI_BASE_URL: "PROXY/v1" } },
  ]);
  expect(routes(["aider"], { OPENAI_BASE_URL: "https://gateway.example" })[1]).toEqual({
    upstream: "https://gateway.example",
    env: { OPENAI_BASE_URL: "PROXY" },
  });
  expect(routes(["npx", "-y", "opencode-ai@1"])[0].env).toEqual({ ANTHROPIC_BASE_URL: "PROXY/v1" });
});

test("a gateway under an older variable is not replaced by the provider's own address", () => {
  expect(routes(["aider"], { OPENAI_API_BASE: "https://gateway.example/v1" }).slice(1)).toEqual([
    { upstream: "https://gateway.example/v1", env: { OPENAI_BASE_URL: "PROXY" } },
    { upstream: "https://gateway.example/v1", env: { OPENAI_API_BASE: "PROXY" } },
  ]);
});

test("one provider's upstream does not get the other's requests", () => {
  expect(routes(["agent"], {}, "https://api.anthropic.com").map(({ env }) => env)).toEqual([
    { ANTHROPIC_BASE_URL: "PROXY" },
  ]);
});

test.each([
  ['openai_base_url = "https://gateway.example/v1"', "openai_base_url"],
  [
    '\uFEFFmodel_provider = "corp"\r\n[model_providers.corp]\r\nbase_url = "https://gateway.example/v1"\r\n',
    "model_providers.corp.base_url",
  ],
])("Codex goes to the provider of %j", (config, key) => {
  const [route] = routes(["/bin/codex", "exec"], { CODEX_HOME: codexHome({ "config.toml": config }) });
  expect([route.upstream, route.args[1]]).toEqual(["https://gateway.example/v1", `${key}="PROXY"`]);
});

test.each([
  ["Logged in using ChatGPT", "https://chatgpt.com/backend-api/codex"],
  ["Logged in using an API key", "https://api.openai.com/v1"],
])("Codex that says %j goes to %s", (status, upstream) => {
  const CODEX_HOME = codexHome({ "codex.js": `console.error("${status}")` });
  expect(routes([process.execPath, join(CODEX_HOME, "codex.js")], { CODEX_HOME })[0].upstream).toBe(upstream);
});

test.each([
  ["", ["--profile", "work"], "chooses Codex's provider"],
  ["", ["-c", "model_provider=corp"], "chooses Codex's provider"],
  ['profile = "work"', [], "chooses Codex's provider"],
  ['model_provider = "ollama"', [], "has no base_url"],
  ['token = "secret', [], /config.toml cannot be read as TOML$/],
])("Codex's upstream is not guessed for %j %j", (config, args, message) => {
  expect(() => routes(["codex", ...args], { CODEX_HOME: codexHome({ "config.toml": config }) })).toThrow(message);
});
