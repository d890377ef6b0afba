import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Obstacle } from "../../hosts/obstacle.js";
import { type Fields, fieldsOf } from "../../json-value.js";
import { readText } from "../changes.js";
import { type Client, jsonOf, outputOf } from "./client.js";

/** The first versions in which a hook can replace a result, and in which a mod can keep Pith running. */
const SINCE = { hook: "2.1.121", mod: "2.1.340" };
const SYSTEM_FOLDER = process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code";
const CLOUDS = { CLAUDE_CODE_USE_BEDROCK: "Bedrock", CLAUDE_CODE_USE_VERTEX: "Vertex" };
const ASK = "only your administrator can change that";

interface Settings {
  file: string;
  values: Fields;
}

export const claudeCode: Client = {
  obstacles(place) {
    const { userFolder, cwd, env } = place;
    const own = [
      join(userFolder, "settings.json"),
      ...["", ".local"].map((s) => join(cwd, `.claude/settings${s}.json`)),
    ];
    const parts = join(SYSTEM_FOLDER, "managed-settings.d");
    const managed = [
      join(SYSTEM_FOLDER, "managed-settings.json"),
      ...(existsSync(parts) ? readdirSync(parts).map((name) => join(parts, name)) : []),
      // Claude Code writes this one as `{}` where there are no settings.
      join(userFolder, "remote-settings.json"),
    ].flatMap(settingsIn);
    const all = [...own.flatMap(settingsIn), ...managed];
    const variables = Object.assign({}, env, ...all.map(({ values }) => fieldsOf(values.env)));
    const version = /^\d+\.\d+\.\d+/.exec(outputOf(place, "--version"))?.[0];
    const ofAge = ofVersion(version);
    // An old client would take the question for a prompt, and one that has never run would make its files for it.
    const hasRun = [dirname(userFolder), userFolder].some((folder) => existsSync(join(folder, ".claude.json")));
    const login = version && ofAge.length === 0 && hasRun ? jsonOf(outputOf(place, "auth", "status")) : {};
    const ofGuard = ofOrganisation(managed, fieldsOf(login).subscriptionType);
    return [...ofAge, ...ofSwitches(all, managed), ...ofGuard, ...ofCloud(variables)];
  },
  transcripts: { folder: "projects", path: /^[^/]+\/[^/]+\.jsonl$/, command: /"type":"tool_use".{0,80}"name":"Bash"/ },
  ifBypassed: "restart it in a trusted folder, without --safe-mode or --bare",
};

function settingsIn(file: string): Settings[] {
  const values = fieldsOf(jsonOf(readText(file)));
  return Object.keys(values).length > 0 ? [{ file, values }] : [];
}

function ofVersion(version: string | undefined): Obstacle[] {
  const isBefore = (other: string): boolean => (version ?? other).localeCompare(other, "en", { numeric: true }) < 0;
  const remedy = `update it to ${SINCE.mod} or later`;
  if (isBefore(SINCE.hook))
    return [{ stops: "all", cause: `Claude Code ${version} lets no hook replace a result`, remedy }];
  const cause = `Claude Code ${version} cannot run Pith's mod, which leaves only the results of passing commands`;
  return isBefore(SINCE.mod) ? [{ stops: "plugin", cause, remedy }] : [];
}

function ofSwitches(all: readonly Settings[], managed: readonly Settings[]): Obstacle[] {
  const switches = [
    ["disableAllHooks", "all", all],
    ["allowManagedHooksOnly", "all", managed],
    ["allowManagedModsOnly", "plugin", managed],
  ] as const;
  return switches.flatMap(([name, stops, settings]) => {
    const valueIn = ({ values }: Settings): unknown => (stops === "plugin" ? guardOptions(values) : values)[name];
    const last = settings.findLast((each) => valueIn(each) !== undefined);
    if (!last || valueIn(last) !== true) return [];
    return [
      { stops, cause: `\`${name}\` is on in ${last.file}`, remedy: managed.includes(last) ? ASK : "turn it off" },
    ];
  });
}

const guardOptions = ({ pluginConfigs }: Fields): Fields =>
  fieldsOf(fieldsOf(fieldsOf(pluginConfigs)["cc-plugin-sec-default@builtin"]).options);

function ofOrganisation(managed: readonly Settings[], plan: unknown): Obstacle[] {
  const guard = (why: string): Obstacle[] => [
    { stops: "history", cause: `an organisation's guard keeps mods from model requests (${why})`, remedy: ASK },
  ];
  // An organisation that lists its own first plugins may leave the guard out.
  const listed = managed.map(({ values }) => values.prependPlugins).findLast(Array.isArray);
  if (listed && !listed.some((id) => String(id).includes("sec-default@"))) return [];
  if (managed[0]) return guard(managed[0].file);
  return plan === "team" || plan === "enterprise" ? guard(`your plan is ${plan}`) : [];
}

function ofCloud(variables: Fields): Obstacle[] {
  return Object.entries(CLOUDS)
    .filter(([variable]) => /^(?:1|true|yes|on)$/i.test(String(variables[variable])))
    .map(([, name]) => ({
      stops: "history",
      cause: `the mod does not edit requests to ${name}`,
      remedy: "it does with a login at Anthropic itself",
    }));
}
