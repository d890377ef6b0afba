/** Codex and Gemini CLI, whose history Pith gets only through the stand-in's relay. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { hookObstacles, readCodexConfig } from "../../hosts/codex-config.js";
import { readFileObstacles } from "../../hosts/gemini-policy.js";
import type { Obstacle } from "../../hosts/obstacle.js";
import { fieldsOf } from "../../json-value.js";
import { ProxyError } from "../../proxy/proxy-error.js";
import { type RelayedHost, relayedClients } from "../../proxy/relayed-clients.js";
import { readText } from "../changes.js";
import { valueOfSettings } from "../settings-text.js";
import { type Client, jsonOf, outputOf, type Place } from "./client.js";

const ofHook = (cause: string): Obstacle => ({ stops: "hook", cause });

/** What the relay would meet if the client were started now. */
async function ofRoute(host: RelayedHost, { program, env, cwd }: Place): Promise<Obstacle[]> {
  try {
    if (program) await relayedClients[host].route({ command: [program], args: [], env, cwd });
    return [];
  } catch (error) {
    if (!(error instanceof ProxyError)) throw error;
    return error.code === "no-login" ? [] : [error.obstacle];
  }
}

export const codex: Client = {
  async obstacles(place) {
    const { userFolder, cwd } = place;
    // A client that has never run has no login, and would make its files for these questions.
    const hasRun = ["config.toml", "auth.json", "sessions"].some((name) => existsSync(join(userFolder, name)));
    const route = hasRun ? await ofRoute("codex", place) : [];
    return [...route, ...hookObstacles(userFolder, cwd).map(ofHook), ...ofCodeMode(place)];
  },
  transcripts: { folder: "sessions", path: /rollout-[^/]+\.jsonl$/, command: /"type":"CommandExecution"/ },
  ifBypassed: "start it as `codex` in a new terminal, since an editor or the app has a Codex of its own",
};

function ofCodeMode(place: Place): Obstacle[] {
  const { model } = readCodexConfig(join(place.userFolder, "config.toml")) ?? {};
  const isCodeMode = (): boolean => {
    const { models } = fieldsOf(jsonOf(outputOf(place, "debug", "models", "--bundled")));
    const known = Array.isArray(models) ? models.map(fieldsOf).find(({ slug }) => slug === model) : undefined;
    return known?.tool_mode === "code_mode_only";
  };
  if (!place.program || (model !== undefined && !isCodeMode())) return [];
  return [
    {
      ...ofHook(`no hook can replace a result in the code mode of ${model ?? "Codex's default model"}`),
      isInherent: true,
    },
  ];
}

export const geminiCli: Client = {
  async obstacles(place) {
    const { env, userFolder, cwd } = place;
    const view = join(userFolder, "tmp", basename(cwd), "pith", "view.txt");
    const denials = await readFileObstacles({ env, cwd, file: view });
    const switchedOff = [userFolder, join(cwd, ".gemini")]
      .map((folder) => join(folder, "settings.json"))
      .filter((file) => fieldsOf(valueOfSettings({ file, text: readText(file) ?? "" }).hooksConfig).enabled === false);
    return [
      ...(await ofRoute("gemini-cli", place)),
      ...switchedOff.map((file) => ofHook(`\`hooksConfig.enabled\` is off in ${file}`)),
      ...denials.map((text) => ofHook(`${text}, through which the hook gives the model each view`)),
    ];
  },
  transcripts: { folder: "tmp", path: /^[^/]+\/chats\/[^/]+\.jsonl?$/, command: /"name": ?"run_shell_command"/ },
  ifBypassed: "start it as `gemini` in a new terminal, not by npx or from an editor",
};
