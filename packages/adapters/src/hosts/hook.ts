import { realpathSync } from "node:fs";
import { parseJson } from "@pith/fixture-schema";
import { findProgram } from "@pith/router-policy/process";
import { openPithForResults, type PithForResults, resolvePaths } from "@pith/router-policy/setup";
import { fieldsOf } from "../json-value.js";
import { createShrink, isCut, type Shrink, type ShrinkSetup } from "../shrink.js";
import { type Recorder, recorderIn } from "../stats/record.js";
import type { Env, Host } from "./host.js";
import { latestIn } from "./latest.js";
import { RELAY_VARIABLE, retakePlace } from "./stand-in.js";
import { type HostName, hosts } from "./table.js";
import { isAnsweredByTwin } from "./twin-hook.js";

/** Answers one payload of a host's hook. The answer is empty, which leaves the result alone, on any fault. */
export async function answerHook(name: HostName, payload: string, context: { env: Env; cwd: string }): Promise<string> {
  const { env } = context;
  const host = hosts[name];
  const isRelayed = env[RELAY_VARIABLE] === name;
  const fold = createShrink(async () => hookSetup(name, await openPithForResults(context), env));
  const shrink: Shrink = async (result) => {
    if (host.plugin && !env.PITH_DOCTOR) latestIn(resolvePaths(env).cache, name, "hook")();
    // The relay folds a result in the request, where it also knows the earlier ones.
    return !isRelayed || isCut(result) ? fold(result) : undefined;
  };
  if (host.plugin?.program === "relay" && !env[RELAY_VARIABLE] && !env.PITH_DOCTOR && env.HOME) {
    retakePlace(host.bin, host.userFolder(env, env.HOME), env);
  }
  try {
    const fields = fieldsOf(parseJson(payload, "the payload"));
    const call = host.twinKeyOf?.(fields);
    if (call && isAnsweredByTwin(host, call, context)) return "";
    const reply = await host.answer(fields, shrink, env);
    return reply ? JSON.stringify(reply) : "";
  } catch {
    return "";
  }
}

/** How the user has set Pith up, for the results of one host. */
export function hookSetup(
  name: HostName,
  { compactor, config, stats }: PithForResults,
  env: Env,
): ShrinkSetup & Recorder {
  const { recovery = { command: recoveryCommand(hosts[name], env) } } = config;
  return { compactor, recovery, ...recorderIn(env.PITH_DOCTOR ? undefined : stats, name) };
}

/** Plain `pith` where the agent's shell would find this same program and store by it, and the launcher otherwise. */
function recoveryCommand(host: Host, env: Env): string {
  if (!env.PITH_LAUNCHER) return "pith";
  const found = !host.loginShell && !env.PITH_HOME && findProgram("node", env).file && findProgram("pith", env).file;
  return found && realpathSync.native(found) === process.argv[1] ? "pith" : env.PITH_LAUNCHER;
}
