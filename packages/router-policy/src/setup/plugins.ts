import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { FormatError, parseJson, parsePluginManifest, parsePluginReply } from "@pith/fixture-schema";
import { PlanError } from "@pith/reducer-core";
import type { Planner } from "../types.js";
import type { Env } from "./paths.js";

const MANIFEST = "manifest.json";
const REPLY = "The plugin's reply";
/** Time for an interpreter to start on a busy machine, and far below any host's limit for a hook. */
const DEFAULT_TIMEOUT_MS = 2000;

/** The highest version of each plugin in `<owner>/<name>/<version>/` that runs on this system, in order of name. */
export async function loadPlugins(folder: string, env: Env): Promise<Planner[]> {
  const planners: Planner[] = [];
  for (const owner of foldersIn(folder)) {
    for (const name of foldersIn(join(folder, owner))) {
      const plugin = join(folder, owner, name);
      const versions = foldersIn(plugin).filter((each) => existsSync(join(plugin, each, MANIFEST)));
      // A hook compares versions only where there is a choice.
      const version = versions.length > 1 ? (await import("./highest-version.js")).highestOf(versions) : versions[0];
      const planner = version && loadPlugin(join(plugin, version), { owner, name, version }, env);
      if (planner) planners.push(planner);
    }
  }
  return planners;
}

function loadPlugin(
  folder: string,
  place: Record<"owner" | "name" | "version", string>,
  env: Env,
): Planner | undefined {
  const file = join(folder, MANIFEST);
  const manifest = parsePluginManifest(parseJson(readFileSync(file, "utf8"), file), file);
  for (const key of ["owner", "name", "version"] as const) {
    if ((manifest[key] ?? place[key]) !== place[key]) throw new FormatError(file, key, "disagrees with the path");
  }
  const { exec, programs, contains, timeoutMs = DEFAULT_TIMEOUT_MS } = manifest;
  const argv = exec[process.platform === "win32" ? "windows" : process.platform === "darwin" ? "macos" : "linux"];
  if (!argv) return undefined;

  const id = `${place.owner}/${place.name}`;
  return {
    id,
    async plan(lines, { commands, exitCode, budget }) {
      const wanted =
        (!programs && !contains) ||
        commands.some(([program]) => programs?.includes(program!)) ||
        contains?.some((text) => lines.text.includes(text));
      if (!wanted) return undefined;
      const texts = Array.from({ length: lines.count }, (_, line) => lines.get(line));
      const request = JSON.stringify({ version: 1, commands, exitCode: exitCode ?? null, budget, lines: texts });
      const { callPlugin } = await import("./call-plugin.js");
      const reply = await callPlugin(argv, { folder, env, timeoutMs }, request);
      try {
        return parsePluginReply(parseJson(reply, REPLY), REPLY).plan ?? undefined;
      } catch (error) {
        throw new PlanError((error as FormatError).message);
      }
    },
  };
}

function foldersIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith(".") && statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory())
    .sort();
}
