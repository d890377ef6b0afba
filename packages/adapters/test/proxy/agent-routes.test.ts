import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startAgentProxy } from "../../src/proxy/agent-proxy.js";
import { agentRoutes } from "../../src/proxy/agent-routes.js";

// Routes are only computed here. Nothing connects to them.
async function routes(argv, env = {}, upstream?) {
  const HOME = env.HOME ?? folder({});
  const found = await agentRoutes(argv, { env: { HOME, ...env }, cwd: join(HOME, "project"), upstream });
  return found.map((route) => ({ upstream: route.upstream, ...route.through("PROXY") }));
}

function folder(files) {
  const home = mkdtempSync(join(tmpdir(), "pith-agent-"));
  for (const name of [".gemini", "project"]) mkdirSync(join(home, name));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return home;
}

test("each API keeps the upstream that it had", async () => {
  expect(await routes(["claude"])).toEqual([
    { upstream: "https://api.anthropic.com", env: { ANTHROPIC_BASE_URL: "PROXY" } },
    { upstream: "https://api.openai.com/v1", env: { OPENAI_BASE_URL: "PROXY/v1" } },
  ]);
  expect((await routes(["aider"], { OPENAI_BASE_URL: "https://gateway.example" }))[1]).toEqual({
    upstream: "https://gateway.example",
    env: { OPENAI_BASE_URL: "PROXY" },
  });
  expect((await routes(["npx", "-y", "opencode-ai@1"]))[0].env).toEqual({ ANTHROPIC_BASE_URL: "PROXY/v1" });
});

test("a gateway under an older variable is not replaced by the provider's own address", async () => {
  expect((await routes(["aider"], { OPENAI_API_BASE: "https://gateway.example/v1" })).slice(1)).toEqual([
    { upstream: "https://gateway.example/v1", env: { OPENAI_BASE_URL: "PROXY" } },
    { upstream: "https://gateway.example/v1", env: { OPENAI_API_BASE: "PROXY" } },
  ]);
});

test("one provider's upstream does not get the other's requests", async () => {
  expect((await routes(["agent"], {}, "https://api.anthropic.com")).map(({ env }) => env)).toEqual([
    { ANTHROPIC_BASE_URL: "PROXY" },
  ]);
});

test.each([
  ['openai_base_url = "https://gateway.example/v1"', "openai_base_url"],
  [
    '\uFEFFmodel_provider = "corp"\r\n[model_providers.corp]\r\nbase_url = "https://gateway.example/v1"\r\n',
    "model_providers.corp.base_url",
  ],
])("Codex goes to the provider of %j", async (config, key) => {
  const [route] = await routes(["/bin/codex", "exec"], { CODEX_HOME: folder({ "config.toml": config }) });
  expect([route.upstream, route.args[1]]).toEqual(["https://gateway.example/v1", `${key}="PROXY"`]);
});

test.each([
  ["", ["--profile", "work"], "chooses Codex's provider"],
  ["", ["-c", "model_provider=corp"], "chooses Codex's provider"],
  ['openai_base_url = "https://gateway.example"', ["exec", "--ignore-user-config"], "chooses Codex's provider"],
  ["", ["-c", "forced_login_method=api"], "chooses Codex's login"],
  ['profile = "work"', [], "chooses Codex's provider"],
  ['model_provider = "ollama"', [], "has no base_url"],
  ['token = "secret', [], /config.toml cannot be read as TOML$/],
])("Codex's upstream is not guessed for %j %j", async (config, args, message) => {
  await expect(routes(["codex", ...args], { CODEX_HOME: folder({ "config.toml": config }) })).rejects.toThrow(message);
});

const API = "https://api.openai.com/v1";
const CHATGPT = "https://chatgpt.com/backend-api/codex";

/** The upstream for a stand-in that gives Codex's own words for its login, and `answers` as its server. */
async function codexUpstream(status, { args = [], env = {}, answers = undefined } = {}) {
  const CODEX_HOME = folder({
    "codex.js": `const answers = ${JSON.stringify(answers)};
      if (process.argv[2] === "login") console.error("WARNING: first\\n${status}");
      else if (answers) require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
        const { id, method } = JSON.parse(line);
        if (id) console.log(JSON.stringify({ id, result: { initialize: {}, "config/read": {}, ...answers }[method] }));
      });`,
  });
  return (await routes([process.execPath, join(CODEX_HOME, "codex.js"), ...args], { CODEX_HOME, ...env }))[0].upstream;
}

test.each([
  ["Logged in using ChatGPT", {}, CHATGPT],
  ["Logged in using access token", {}, CHATGPT],
  ["Logged in using personal access token", {}, CHATGPT],
  ["Logged in using an API key - sk-***", {}, API],
  ["API key configured - sk-***", {}, API],
  ["Not logged in", { args: ["exec"], env: { CODEX_API_KEY: "dummy" } }, API],
  ["Logged in using ChatGPT", { env: { CODEX_API_KEY: "dummy" } }, CHATGPT],
  [
    "Logged in using ChatGPT",
    { answers: { "account/read": { workspaceRouting: { backendOrigin: "https://workspace.example" } } } },
    "https://workspace.example/backend-api/codex",
  ],
])("Codex that says %j, with %j, goes to %s", async (status, options, upstream) => {
  expect(await codexUpstream(status, options)).toBe(upstream);
});

test.each([
  ["Not logged in", {}, "give --upstream"],
  ["Logged in using Amazon Bedrock API key", {}, "give --upstream"],
  ["Error checking login status", {}, "give --upstream"],
  ["Logged in using ChatGPT", { args: ["-m", "x", "exec"], env: { CODEX_API_KEY: "dummy" } }, "either"],
  ["Logged in using ChatGPT", { answers: {} }, "did not say"],
  ["API key configured", { answers: { "config/read": { config: { model_provider: "corp" } } } }, "managed settings"],
  [
    "Logged in using ChatGPT",
    { answers: { "account/read": { workspaceRouting: { accountRoutingOverride: "us" } } } },
    "one region",
  ],
])("Codex that says %j, with %j, is refused", async (status, options, message) => {
  await expect(codexUpstream(status, options)).rejects.toThrow(message);
});

test("a Codex that cannot be started is refused", async () => {
  await expect(routes([join(folder({}), "codex")])).rejects.toThrow(/cannot ask Codex.*give --upstream/);
});

test("an API whose base URL is in a .env file is left alone, but for Claude Code, which loads none", async () => {
  const HOME = folder({
    ".env": "\uFEFFOPENAI_API_BASE=https://a.example\r\nexport ANTHROPIC_BASE_URL=https://b.example",
  });
  expect(await routes(["aider"], { HOME })).toEqual([]);
  expect(await routes(["claude"], { HOME })).toMatchObject([{ upstream: "https://api.anthropic.com" }]);
});

test("where the provider's address is only assumed, no other's key is sent to it", async () => {
  const place = { env: { HOME: folder({}) }, cwd: folder({}) };
  const [anthropic, openai] = await agentRoutes(["aider"], place);
  const bearer = (key) => ({ headers: { authorization: `Bearer ${key}` } });
  expect(openai.screen(bearer("sk-0123abcd"))).toMatchObject({ message: expect.stringContaining("--upstream") });
  expect(anthropic.screen({ headers: { "x-api-key": "sk-proj-dummy" } })).toMatchObject({ status: 403 });
  expect([openai.screen(bearer("sk-proj-dummy")), anthropic.screen(bearer("sk-ant-dummy"))]).toEqual([
    undefined,
    undefined,
  ]);
  const named = await agentRoutes(["aider"], { ...place, upstream: "https://gateway.example" });
  expect(named.map(({ screen }) => screen)).toEqual([undefined, undefined]);
});

const gemini = (selectedType, files = {}) =>
  folder({ ".gemini/settings.json": `// mine\n${JSON.stringify({ security: { auth: { selectedType } } })}`, ...files });

test.each([
  ["gemini-api-key", {}, "GOOGLE_GEMINI_BASE_URL", "https://generativelanguage.googleapis.com"],
  ["gemini-api-key", { GOOGLE_GEMINI_BASE_URL: "https://a.example" }, "GOOGLE_GEMINI_BASE_URL", "https://a.example"],
  ["vertex-ai", { GOOGLE_VERTEX_BASE_URL: "https://a.example" }, "GOOGLE_VERTEX_BASE_URL", "https://a.example"],
])("Gemini CLI's login %s with %j goes by %s to %s", async (login, env, variable, upstream) => {
  const found = await routes(["npx", "@google/gemini-cli"], { HOME: gemini(login), ...env });
  expect(found).toEqual([{ upstream, env: { [variable]: "PROXY" } }]);
});

test.each([
  ["vertex-ai", {}, "give --upstream"],
  [undefined, {}, "no login"],
  ["oauth-personal", {}, "Google's terms"],
  ["compute-default-credentials", {}, "Google's terms"],
  [undefined, { ".env": "GEMINI_API_KEY=dummy\nGOOGLE_GENAI_USE_GCA=true" }, "Google's terms"],
  [
    "gemini-api-key",
    { ".gemini/.env": "GOOGLE_GEMINI_BASE_URL=https://a.example" },
    ".env sets GOOGLE_GEMINI_BASE_URL",
  ],
])("Gemini CLI's upstream is not guessed for %s with %j", async (login, files, message) => {
  await expect(routes(["gemini"], { HOME: gemini(login, files) })).rejects.toThrow(message);
});

test("Gemini CLI's Google login goes through the proxy only to an upstream that the user names", async () => {
  const env = { HOME: gemini("oauth-personal") };
  const upstream = "https://gateway.example";
  expect(await routes(["gemini"], env, upstream)).toEqual([{ upstream, env: { CODE_ASSIST_ENDPOINT: "PROXY" } }]);

  const proxy = await startAgentProxy({ argv: ["gemini"], env, cwd: env.HOME, compactor: undefined });
  expect(proxy.notices).toEqual([expect.stringMatching(/without the proxy, because Google's terms/)]);
  expect(JSON.stringify([proxy.argv, proxy.env])).not.toContain("http:");
});

test("with no login selected, Gemini CLI is told to use its key only where it cannot ask", async () => {
  const place = { env: { HOME: gemini(undefined), GEMINI_API_KEY: "dummy" }, cwd: folder({}) };
  const choiceOf = async (args, hasTerminal) =>
    (await agentRoutes(["gemini", ...args], { ...place, hasTerminal }))[0].through("").env.GEMINI_CLI_AUTH_OVERRIDE;
  expect([await choiceOf([], true), await choiceOf(["-p", "go"], true), await choiceOf([], false)]).toEqual([
    undefined,
    "gemini-api-key",
    "gemini-api-key",
  ]);
});

test.each([
  [["-s"], {}, undefined, true],
  [["-ys"], {}, undefined, true],
  [[], { GEMINI_SANDBOX: "docker" }, undefined, true],
  [[], {}, "podman", true],
  [[], {}, { enabled: true }, true],
  [[], {}, { enabled: false }, false],
  [[], { GEMINI_SANDBOX: "false" }, true, false],
  [["--resume", "latest"], {}, undefined, false],
])("Gemini CLI with %j, %j and the setting %j is in a sandbox: %s", async (args, env, sandbox, isSandboxed) => {
  const HOME = folder({ ".gemini/settings.json": JSON.stringify({ tools: { sandbox } }) });
  const found = routes(["gemini", ...args], { HOME, GEMINI_API_KEY: "dummy", ...env });
  await (isSandboxed ? expect(found).rejects.toThrow("sandbox") : expect(found).resolves.toHaveLength(1));
});
