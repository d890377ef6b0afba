/**
 * Each client as its users start it: at its default address, with its default model, and with nothing set but a login,
 * for which a dummy credential stands, and leave to run its tools unasked.
 */
import { type Client, type ClientName, clients, codexInCodeMode, withPatchTool } from "./clients.js";
import { AUTHORITIES } from "./namespace.js";

export interface Login {
  title: string;
  client: ClientName;
  /** Where the model's requests must arrive. */
  host: string;
  env?: Record<string, string>;
  /** By path under HOME. */
  files?: Record<string, string>;
  /** The remote flags that the provider serves. */
  flags?: Record<string, boolean>;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
const FAR_OFF = Date.UTC(2100, 0);
/** Claude Code and Codex read the system's authorities. The others bring their own. */
const TRUST = { NODE_EXTRA_CA_CERTS: AUTHORITIES };

const ANTHROPIC = "api.anthropic.com";
const GEMINI_API = "generativelanguage.googleapis.com";
export const THREADS = { tengu_curious_tower: true };
const CLAUDE_SETTINGS = { ".claude/settings.json": json({ permissions: { allow: ["Bash", "Edit", "Write"] } }) };
const claude = { client: "claude-code", host: ANTHROPIC, files: CLAUDE_SETTINGS } as const;

export const claudePlan = (subscriptionType: string): Record<string, string> => ({
  ...CLAUDE_SETTINGS,
  ".claude/.credentials.json": json({
    claudeAiOauth: {
      accessToken: "sk-ant-oat01-dummy",
      expiresAt: FAR_OFF,
      scopes: ["user:inference", "user:profile"],
      subscriptionType,
    },
  }),
});

const CHATGPT_TOKEN = [
  { alg: "none" },
  {
    email: "me@example.test",
    exp: FAR_OFF / 1000,
    "https://api.openai.com/auth": { chatgpt_plan_type: "pro", chatgpt_account_id: "me", chatgpt_user_id: "me" },
  },
  "dummy",
]
  .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
  .join(".");

const GEMINI = { ...TRUST, GEMINI_CLI_TRUST_WORKSPACE: "true" };
/** The scripted model repeats itself, which Gemini CLI would take for a loop. */
const geminiSettings = (selectedType?: string): Record<string, string> => ({
  ".gemini/settings.json": json({ model: { disableLoopDetection: true }, security: { auth: { selectedType } } }),
});
const VERTEX = { ...GEMINI, GOOGLE_API_KEY: "dummy" };

/** Before it loads any plugin, opencode waits for a package from npm, which cannot be reached. */
const OFFLINE = { ...TRUST, npm_config_offline: "true" };
const CHATGPT_OAUTH = { type: "oauth", access: CHATGPT_TOKEN, refresh: "dummy", expires: FAR_OFF, accountId: "me" };

export const logins = {
  claudeKey: { ...claude, title: "a key", env: { ANTHROPIC_API_KEY: "dummy" } },
  claudeToken: { ...claude, title: "a subscription's token", env: { CLAUDE_CODE_OAUTH_TOKEN: "sk-ant-oat01-dummy" } },
  claudeThreads: { ...claude, title: "a subscription, and message threads", files: claudePlan("max"), flags: THREADS },
  codexKey: {
    client: "codex",
    title: "a key",
    host: "api.openai.com",
    files: { ".codex/auth.json": json({ auth_mode: "apikey", OPENAI_API_KEY: "dummy" }) },
  },
  codexChatGpt: {
    client: "codex",
    title: "a ChatGPT login",
    host: "chatgpt.com",
    files: {
      ".codex/auth.json": json({
        auth_mode: "chatgpt",
        tokens: { id_token: CHATGPT_TOKEN, access_token: CHATGPT_TOKEN, refresh_token: "dummy", account_id: "me" },
        last_refresh: new Date().toISOString(),
      }),
    },
  },
  geminiKey: {
    client: "gemini-cli",
    title: "a key",
    host: GEMINI_API,
    env: { ...GEMINI, GEMINI_API_KEY: "dummy" },
    files: geminiSettings(),
  },
  geminiVertex: {
    client: "gemini-cli",
    title: "a key for Vertex AI, and its address",
    host: "aiplatform.googleapis.com",
    env: { ...VERTEX, GOOGLE_VERTEX_BASE_URL: "https://aiplatform.googleapis.com" },
    files: geminiSettings("vertex-ai"),
  },
} satisfies Record<string, Login>;

/** The clients that take any provider. */
export const anyProviderLogins: readonly Login[] = (["opencode", "opencode-2", "kilo", "pi"] as const).flatMap(
  (client) => {
    const name = client.replace("-2", "");
    // Some would otherwise take a free model at their own makers' address.
    const only = (provider: string): Record<string, string> =>
      client === "pi" ? {} : { [`.config/${name}/${name}.json`]: json({ enabled_providers: [provider] }) };
    const key = (provider: string, host: string, variable: string): Login => ({
      client,
      title: `a key of ${provider}'s`,
      host,
      env: { ...OFFLINE, [variable]: "dummy" },
      files: only(provider),
    });
    const chatGpt =
      client === "pi"
        ? { ".pi/agent/auth.json": json({ "openai-codex": CHATGPT_OAUTH }) }
        : { ...only("openai"), [`.local/share/${name}/auth.json`]: json({ openai: CHATGPT_OAUTH }) };
    return [
      key("anthropic", ANTHROPIC, "ANTHROPIC_API_KEY"),
      key("openai", "api.openai.com", "OPENAI_API_KEY"),
      key("google", GEMINI_API, client === "pi" ? "GEMINI_API_KEY" : "GOOGLE_GENERATIVE_AI_API_KEY"),
      // OpenCode 2 offers no model for a dummy's login.
      ...(client === "opencode-2"
        ? []
        : [{ client, title: "a ChatGPT login", host: "chatgpt.com", env: OFFLINE, files: chatGpt }]),
    ];
  },
);

/** Logins with which Pith does less. */
export const reducedLogins = {
  claudeBedrock: {
    ...claude,
    title: "Bedrock",
    host: "bedrock-runtime.us-east-1.amazonaws.com",
    env: {
      CLAUDE_CODE_USE_BEDROCK: "1",
      AWS_REGION: "us-east-1",
      AWS_BEARER_TOKEN_BEDROCK: "dummy",
      AWS_EC2_METADATA_DISABLED: "true",
    },
  },
  claudeVertex: {
    ...claude,
    title: "Vertex",
    host: "aiplatform.googleapis.com",
    env: {
      CLAUDE_CODE_USE_VERTEX: "1",
      CLAUDE_CODE_SKIP_VERTEX_AUTH: "1",
      CLOUD_ML_REGION: "global",
      ANTHROPIC_VERTEX_PROJECT_ID: "shop",
    },
  },
  geminiGoogle: {
    client: "gemini-cli",
    title: "a Google login",
    host: "cloudcode-pa.googleapis.com",
    env: GEMINI,
    files: {
      ...geminiSettings("oauth-personal"),
      ".gemini/oauth_creds.json": json({ access_token: "dummy", refresh_token: "dummy", expiry_date: FAR_OFF }),
    },
  },
  geminiVertex: { ...logins.geminiVertex, env: VERTEX },
} satisfies Record<string, Login>;

/** The client, with the tools that it gives a login's default model. */
export function withDefaultModel(name: ClientName, { host }: Login): Client {
  if (name === "codex") return codexInCodeMode;
  const isGpt = name !== "pi" && /openai|chatgpt/.test(host);
  return isGpt ? withPatchTool(clients[name], name === "opencode-2" ? "patch" : "apply_patch") : clients[name];
}
