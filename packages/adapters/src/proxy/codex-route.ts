import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import type { Env, Route } from "./agent-routes.js";
import { ProxyError } from "./proxy-error.js";
import { parseUpstream } from "./upstream.js";

interface CodexConfig {
  profile?: string;
  model_provider?: string;
  openai_base_url?: string;
  model_providers?: Record<string, { base_url?: string } | undefined>;
}

/** Arguments by which Codex chooses another provider than its config file names. */
const CHOOSES_PROVIDER =
  /^(?:-p\S*|--profile(?:=.*)?|--oss|(?:-c|--config=)?(?:profile|model_provider\S*|openai_base_url) ?=.*)$/;

/** Codex takes its base URL from its config, not from the environment. `-c` overrides a key for one run. */
export function codexRoute(command: readonly string[], args: readonly string[], env: Env, upstream?: string): Route {
  const home = env.CODEX_HOME || join(env.HOME || homedir(), ".codex");
  // The system's file is the lower layer.
  const layers = ["/etc/codex/config.toml", join(home, "config.toml")].map(readConfig);
  const config: CodexConfig = Object.assign({}, ...layers);
  if (config.profile || args.some((arg) => CHOOSES_PROVIDER.test(arg))) {
    const advice = "run `pith proxy --upstream URL` on its own and set that provider's base_url to it";
    throw new ProxyError("agent-config", `a profile or an argument chooses Codex's provider; ${advice}`);
  }
  const { model_provider: provider = "openai" } = config;
  const isOpenAi = provider === "openai";
  const urls = layers.map((layer) => (isOpenAi ? layer.openai_base_url : layer.model_providers?.[provider]?.base_url));
  const base = upstream ?? urls.findLast(Boolean) ?? (isOpenAi ? officialUrl(command, env) : undefined);
  if (!base) throw new ProxyError("agent-config", "Codex's provider has no base_url in config.toml; give --upstream");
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

/** A subscription and an API key are served at different addresses. Codex is asked which it has. */
function officialUrl([program, ...args]: readonly string[], env: Env): string {
  const { stdout, stderr } = spawnSync(program!, [...args, "login", "status"], { env, encoding: "utf8" });
  const isSubscription = !env.CODEX_API_KEY && /using ChatGPT/.test(`${stdout}${stderr}`);
  return isSubscription ? "https://chatgpt.com/backend-api/codex" : "https://api.openai.com/v1";
}

function readConfig(file: string): CodexConfig {
  try {
    return existsSync(file) ? parse(readFileSync(file, "utf8").replace(/^\uFEFF/, "")) : {};
  } catch {
    // The parser's message quotes the file, which may hold a token.
    throw new ProxyError("agent-config", `${file} cannot be read as TOML`);
  }
}
