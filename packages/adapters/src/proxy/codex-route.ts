import { homedir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";
import { CODEX_SYSTEM_FOLDER, readCodexConfig } from "../hosts/codex-config.js";
import { fieldsOf, stringOf } from "../json-value.js";
import { askCodex, CODEX_TIMEOUT_MS } from "./codex-server.js";
import { ProxyError } from "./proxy-error.js";
import type { Agent, Route } from "./route.js";
import { parseUpstream } from "./upstream.js";

interface CodexConfig {
  profile?: string;
  model_provider?: string;
  openai_base_url?: string;
  model_providers?: Record<string, { base_url?: string } | undefined>;
}

const API = "https://api.openai.com/v1";
const CHATGPT = "https://chatgpt.com/backend-api/codex";
const GIVE_UPSTREAM = `give --upstream to pith proxy: ${API} for an API key, or ${CHATGPT} for a ChatGPT login or an access token`;
const USE_SERVER = "run `pith proxy --upstream URL` on its own and set that provider's base_url to it";

/** Arguments by which Codex chooses another provider than its config file names. */
const CHOOSES_PROVIDER =
  /^(?:-p\S*|--profile(?:=.*)?|--oss|--ignore-user-config|(?:-c=?|--config=)?\s*(?:profile|model_provider\S*|openai_base_url)\s*=.*)$/s;
/** And those by which it may choose another login than the one that it reports. */
const CHOOSES_LOGIN = /^(?:-c=?|--config=)?\s*(?:chatgpt_base_url|forced_\w+|cli_auth_credentials_store)\s*=/;
/** Only these commands read `CODEX_API_KEY`. */
const READS_API_KEY = /^(?:exec|e|review)$/;

/** Codex takes its base URL from its config, not from the environment. `-c` overrides a key for one run. */
export async function codexRoute(agent: Agent): Promise<Route> {
  const { args, env, upstream } = agent;
  const home = env.CODEX_HOME || join(env.HOME || homedir(), ".codex");
  // The system's file is the lower layer.
  const layers = [CODEX_SYSTEM_FOLDER, home].map((folder) => readConfig(join(folder, "config.toml")));
  const config: CodexConfig = Object.assign({}, ...layers);
  if (config.profile || args.some((arg) => CHOOSES_PROVIDER.test(arg))) {
    throw refusal("a profile or an argument chooses Codex's provider", USE_SERVER);
  }
  const { model_provider: provider = "openai" } = config;
  const isOpenAi = provider === "openai";
  const urls = layers.map((layer) => (isOpenAi ? layer.openai_base_url : layer.model_providers?.[provider]?.base_url));
  const base = upstream ?? urls.findLast(Boolean) ?? (isOpenAi ? await forOrganisation(agent, forLogin(agent)) : "");
  if (!base) throw refusal("Codex's provider has no base_url in config.toml", "give --upstream to pith proxy");
  const key = isOpenAi ? "openai_base_url" : `model_providers.${provider}.base_url`;
  const path = upstream && parseUpstream(upstream).pathname === "/" ? "/v1" : "";
  return {
    upstream: base,
    // A compressed request would pass on as it is.
    through: (proxy) => ({
      args: ["-c", `${key}="${proxy}${path}"`, "-c", "features.enable_request_compression=false"],
    }),
  };
}

/** An API key is served at one address, and every login through ChatGPT at another. Codex is asked which it has. */
function forLogin({ command: [program, ...launcher], args, env, cwd }: Agent): string {
  if (env.CODEX_API_KEY && READS_API_KEY.test(args[0] ?? "")) return API;
  if (args.some((arg) => CHOOSES_LOGIN.test(arg))) throw refusal("an argument chooses Codex's login", GIVE_UPSTREAM);
  const options = { env, cwd, encoding: "utf8", timeout: CODEX_TIMEOUT_MS } as const;
  const { stdout, stderr, error } = spawn.sync(program!, [...launcher, "login", "status"], options);
  const says = (pattern: RegExp): boolean => pattern.test(`${stdout}\n${stderr}`);
  if (error) throw refusal(`cannot ask Codex for its login (${(error as NodeJS.ErrnoException).code})`, GIVE_UPSTREAM);
  if (says(/^(?:API key configured|Logged in using an API key)/m)) return API;
  if (!says(/^Logged in using (?:ChatGPT|(?:personal )?access token)/m)) {
    const code = says(/^Not logged in/m) ? "no-login" : "agent-config";
    throw new ProxyError(code, "Codex has no login that Pith knows", `run \`codex login\`, or ${GIVE_UPSTREAM}`);
  }
  if (env.CODEX_API_KEY && args.some((arg) => READS_API_KEY.test(arg))) {
    throw refusal("Codex may use either CODEX_API_KEY or its login", GIVE_UPSTREAM);
  }
  return CHATGPT;
}

/** An organisation can name a provider in settings that are in no file of the user's, and give a workspace its own host. */
async function forOrganisation(agent: Agent, usual: string): Promise<string> {
  const answers = await askCodex(agent, {
    "config/read": { cwd: agent.cwd },
    ...(usual === CHATGPT && { "account/read": {} }),
  });
  if (!answers) return usual;
  const { "config/read": settings, "account/read": account } = answers;
  if (!settings || (usual === CHATGPT && !account)) throw refusal("Codex did not say where it connects", GIVE_UPSTREAM);
  const { model_provider: provider, openai_base_url: url } = fieldsOf(settings.config);
  if (url || (provider ?? "openai") !== "openai") throw refusal("managed settings choose Codex's provider", USE_SERVER);

  const { backendOrigin, accountRoutingOverride = "NO_CONSTRAINT" } = fieldsOf(account?.workspaceRouting);
  if (accountRoutingOverride !== "NO_CONSTRAINT") {
    const cause = "this workspace's requests must stay in one region, which Codex asks for only at its own address";
    throw new ProxyError("not-allowed", cause);
  }
  return new URL(new URL(usual).pathname, stringOf(backendOrigin) ?? usual).href;
}

function refusal(cause: string, advice: string): ProxyError {
  return new ProxyError("agent-config", cause, advice);
}

function readConfig(file: string): CodexConfig {
  const config = readCodexConfig(file);
  if (!config) throw new ProxyError("agent-config", `${file} cannot be read as TOML`);
  return config;
}
