/** Gemini CLI has a variable for the base URL of each kind of login. Only that of the login in use is set. */
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { geminiSettingsFiles } from "../hosts/gemini-settings.js";
import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import { dotenvThatSets } from "./agent-dotenv.js";
import { ProxyError } from "./proxy-error.js";
import type { Agent, Route } from "./route.js";

const KEY = "gemini-api-key";
/** The service behind a Google login. */
const CODE_ASSIST = { variable: "CODE_ASSIST_ENDPOINT" };
/** Vertex AI has no `official`: its address follows from a project, a location and a key, wherever those are set. */
const LOGINS: Record<string, { variable: string; official?: string } | undefined> = {
  [KEY]: { variable: "GOOGLE_GEMINI_BASE_URL", official: "https://generativelanguage.googleapis.com" },
  gateway: { variable: "GOOGLE_GEMINI_BASE_URL" },
  "vertex-ai": { variable: "GOOGLE_VERTEX_BASE_URL" },
  "oauth-personal": CODE_ASSIST,
  "compute-default-credentials": CODE_ASSIST,
};

export function geminiRoute({ args, env, cwd, upstream, hasTerminal }: Agent): Route {
  const home = env.GEMINI_CLI_HOME || env.HOME || homedir();
  const settings = geminiSettingsFiles(env, home, cwd).map(readSettings);
  const fileThatSets = (variable: string): string | undefined =>
    dotenvThatSets([variable], { cwd, home, names: [join(".gemini", ".env"), ".env"] });
  const selected = settings.map(({ security }) => fieldsOf(fieldsOf(security).auth).selectedType).findLast(Boolean);
  // At a terminal Gemini CLI asks for a login, and only a key would then use the base URL.
  const asks = hasTerminal && !args.some((arg) => /^(?:-p|--prompt(?:=|$))/.test(arg));
  const isSet = (variable: string): boolean => Boolean(env[variable] || fileThatSets(variable));
  const name = stringOf(selected) ?? (asks ? KEY : loginInEnvironment(isSet));
  const login = LOGINS[name ?? ""];
  if (!login) throw new ProxyError("no-login", "Gemini CLI has no login that Pith knows", "choose one in `gemini`");
  if (login === CODE_ASSIST && !upstream) {
    const cause = "Google's terms forbid other software on Gemini CLI's Google login";
    throw new ProxyError("not-allowed", cause, "choose an API key in /auth");
  }
  if (isSandboxed(args, env, settings)) {
    throw new ProxyError("not-allowed", "Gemini CLI's sandbox cannot reach Pith", "run it without the sandbox");
  }

  const { variable, official } = login;
  const own = upstream ?? (env[variable] || undefined);
  const file = own ? undefined : fileThatSets(variable);
  if (file) throw new ProxyError("agent-config", `${file} sets ${variable}`, "set it in the environment as well");
  const base = own ?? official;
  if (!base) {
    const example = variable.includes("VERTEX") ? ", as in https://LOCATION-aiplatform.googleapis.com" : "";
    const remedy = `set ${variable}${example}, or give --upstream URL to pith proxy`;
    throw new ProxyError("agent-config", "this Gemini CLI login has no one address", remedy);
  }
  // With no login selected, Gemini CLI would take a base URL for a gateway's login, and then reject that.
  const choice = !selected && !asks && name === KEY ? { GEMINI_CLI_AUTH_OVERRIDE: KEY } : undefined;
  return { upstream: base, through: (proxy) => ({ env: { [variable]: proxy, ...choice } }) };
}

function loginInEnvironment(isSet: (variable: string) => boolean): string | undefined {
  if (["GOOGLE_GENAI_USE_GCA", "CLOUD_SHELL", "GEMINI_CLI_USE_COMPUTE_ADC"].some(isSet)) return "oauth-personal";
  if (isSet("GOOGLE_GENAI_USE_VERTEXAI")) return "vertex-ai";
  if (isSet("GEMINI_API_KEY")) return KEY;
  return isSet("GOOGLE_GEMINI_BASE_URL") ? "gateway" : undefined;
}

function isSandboxed(args: readonly string[], env: Agent["env"], settings: readonly Fields[]): boolean {
  const set = settings.map(({ tools }) => fieldsOf(tools).sandbox).findLast((value) => value !== undefined);
  const choice = env.GEMINI_SANDBOX || args.some((arg) => /^(?:-[a-z]*s[a-z]*|--sandbox(?:=true)?)$/.test(arg)) || set;
  return Boolean(choice) && fieldsOf(choice).enabled !== false && !/^(?:0|false)$/i.test(String(choice));
}

function readSettings(file: string): Fields {
  try {
    return fieldsOf(parse(readFileSync(file, "utf8")));
  } catch {
    return {};
  }
}
