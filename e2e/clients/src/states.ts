/**
 * `tsx e2e/clients/src/states.ts [CLIENT…] [--reuse]`: puts the real clients, at their default addresses, into each state in
 * which Pith does less than it could, and checks that `doctor` says what the model really gets. Build first.
 */
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { clients } from "./clients.js";
import { binOf } from "./install.js";
import { claudePlan, type Login, logins, reducedLogins } from "./logins.js";
import { type Machine, PITH, serversOf, writeFiles } from "./machine.js";
import { runScenario } from "./run-scenario.js";
import { runStateScenario, type State } from "./states-scenario.js";

const { claudeKey, claudeThreads, codexKey, codexChatGpt, geminiKey } = logins;
const withEnv = (login: Login, env: Record<string, string>): Login => ({ ...login, env: { ...login.env, ...env } });
const managed = (settings: object): Record<string, string> => ({
  "claude-code/managed-settings.json": JSON.stringify(settings),
});
const inHome =
  (files: Record<string, string>) =>
  ({ home }: Machine): void =>
    writeFiles(home, files);

/** Has the launcher name a Pith that is not there. */
function movePith({ home }: Machine, folder: string): void {
  const launcher = join(folder, "pith");
  writeFiles(home, { [launcher]: readFileSync(join(home, launcher), "utf8").replace("pith.cjs", "gone.cjs") });
}

/** What an update by npm does. */
async function restoreLink(machine: Machine, name: "codex" | "gemini-cli"): Promise<void> {
  // `pith install` has asked the client, and a relay that is still there would take the place again as it ends.
  for (let tries = 0; tries < 100 && serversOf(machine).length > 0; tries++) await setTimeout(100);
  const entry = join(machine.bin, name.replace("-cli", ""));
  rmSync(entry);
  symlinkSync(binOf(name), entry);
}

const STATES: readonly State[] = [
  {
    title: "an empty remote-settings.json",
    login: claudeThreads,
    arrange: inHome({ ".claude/remote-settings.json": "{}" }),
    gets: "history",
  },
  {
    title: "a thread that arrives all the same",
    login: withEnv(claudeThreads, { CLAUDE_CODE_TETHER_LIVE: "1" }),
    gets: "new results",
    cause: /message thread.*CLAUDE_CODE_TETHER_LIVE/,
    isUnforeseen: true,
  },
  { title: "an older release", login: claudeKey, version: "2.1.329", gets: "passing", cause: /2\.1\.329.*update/ },
  {
    title: "a Team plan",
    login: { ...claudeThreads, files: { ...claudePlan("team"), ".claude.json": "{}" } },
    gets: "new results",
    cause: /guard.*team/,
  },
  {
    title: "managed settings",
    login: claudeKey,
    etc: managed({ permissions: { deny: ["WebSearch"] } }),
    gets: "new results",
    cause: /guard.*managed-settings\.json/,
  },
  { title: "Bedrock", login: reducedLogins.claudeBedrock, gets: "new results", cause: /requests to Bedrock/ },
  { title: "Vertex", login: reducedLogins.claudeVertex, gets: "new results", cause: /requests to Vertex/ },
  {
    title: "managed settings that leave the guard out",
    login: claudeKey,
    etc: managed({ prependPlugins: [] }),
    gets: "history",
  },
  { title: "empty managed settings", login: claudeKey, etc: managed({}), gets: "history" },
  {
    title: "only managed mods",
    login: claudeKey,
    etc: managed({ pluginConfigs: { "cc-plugin-sec-default@builtin": { options: { allowManagedModsOnly: true } } } }),
    gets: "passing",
    cause: /allowManagedModsOnly/,
  },
  {
    title: "only managed hooks",
    login: claudeKey,
    etc: managed({ allowManagedHooksOnly: true }),
    gets: "nothing",
    cause: /allowManagedHooksOnly/,
  },
  {
    title: "hooks turned off",
    login: claudeKey,
    arrange: ({ project }) => writeFiles(project, { ".claude/settings.local.json": '{"disableAllHooks":true}' }),
    gets: "nothing",
    cause: /disableAllHooks/,
  },
  {
    title: "--safe-mode",
    login: claudeKey,
    argv: () => ["claude", "--safe-mode", ...clients["claude-code"].args],
    gets: "nothing",
    cause: /latest conversation without Pith/,
    isUnforeseen: true,
  },
  {
    title: "a Pith that was moved",
    login: claudeKey,
    arrange: (machine) => movePith(machine, ".claude"),
    gets: "nothing",
    cause: /cannot start Pith/,
  },
  {
    title: "the profile off",
    login: claudeKey,
    arrange: inHome({ ".config/pith/config.json": '{"profile":"off"}' }),
    gets: "nothing",
    cause: /profile is off/,
  },

  {
    title: "a setting on the command line",
    login: codexKey,
    argv: () => ["codex", "exec", "-c", "model_reasoning_effort=low", "go"],
    gets: "history",
  },
  {
    title: "pith proxy before the stand-in",
    login: codexKey,
    argv: () => [PITH, "proxy", "--", "codex", "exec", "go"],
    gets: "history",
  },
  {
    title: "a Pith that was moved",
    login: codexChatGpt,
    arrange: (machine) => movePith(machine, ".codex"),
    gets: "nothing",
    cause: /cannot start Pith/,
    notice: /Pith does not start/,
  },
  {
    title: "an update that has put npm's link back",
    login: codexKey,
    arrange: (machine) => restoreLink(machine, "codex"),
    argv: () => ["codex", "exec", "go"],
    gets: "nothing",
    cause: /starts without Pith.*pith install codex/,
  },
  {
    title: "a start by its own path, as an editor's",
    login: codexKey,
    argv: () => [binOf("codex"), "exec", "go"],
    gets: "nothing",
    cause: /latest conversation without Pith/,
    isUnforeseen: true,
  },
  {
    title: "a profile",
    login: codexKey,
    arrange: inHome({ ".codex/work.config.toml": 'model_reasoning_effort = "low"' }),
    argv: () => ["codex", "exec", "--profile", "work", "go"],
    gets: "nothing",
    cause: /profile/,
    notice: /history is left as it is, because a profile/,
    isUnforeseen: true,
  },
  {
    title: "a workspace that is bound to a region",
    login: codexChatGpt,
    account: { region: "us" },
    gets: "nothing",
    cause: /one region/,
    notice: /one region/,
  },

  {
    title: "a Google login",
    login: reducedLogins.geminiGoogle,
    gets: "new results",
    cause: /Google's terms.*API key/,
    notice: /Google's terms/,
  },
  {
    title: "a Google login, and pith proxy",
    login: reducedLogins.geminiGoogle,
    argv: () => [PITH, "proxy", "--", "gemini", ...clients["gemini-cli"].args],
    gets: "new results",
    cause: /Google's terms/,
    notice: /without the proxy, because Google's terms/,
  },
  {
    title: "Vertex AI",
    login: reducedLogins.geminiVertex,
    gets: "new results",
    cause: /set GOOGLE_VERTEX_BASE_URL/,
  },
  {
    title: "a Pith that was moved",
    login: geminiKey,
    arrange: (machine) => movePith(machine, ".gemini"),
    gets: "nothing",
    cause: /cannot start Pith/,
  },
  {
    title: "an update, and one conversation since",
    login: geminiKey,
    async arrange(machine, model) {
      await restoreLink(machine, "gemini-cli");
      await machine.runClient();
      await machine.runClient();
      model.results.length = 0;
    },
    gets: "history",
  },
];

await runScenario(
  STATES.map((state) => ({ ...state, title: `with ${state.title}`, only: [state.login.client] })),
  runStateScenario,
);
