import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "@pith/router-policy/process";
import { openPith } from "@pith/router-policy/setup";
import { readLatest } from "../hosts/latest.js";
import { readText } from "./changes.js";
import { findEntries, hasEntry } from "./hook-entry.js";
import { type Layout, launcherText, layoutOf, readSettings, type Target } from "./layout.js";
import { isInstalled } from "./plan.js";
import { runSample } from "./sample-run.js";
import { hasPrefix } from "./settings-entries.js";
import { valueOfSettings } from "./settings-text.js";

export interface Finding {
  /** A `problem` keeps Pith from working, a `warning` may, and a `limit` is the host's own. */
  level: "ok" | "problem" | "warning" | "limit";
  text: string;
}

const ok = (text: string): Finding => ({ level: "ok", text });
const problem = (text: string): Finding => ({ level: "problem", text });
const warning = (text: string): Finding => ({ level: "warning", text });

/** What the user must still do after installing, and what the host cannot do. */
export function adviceFor(target: Target): Finding[] {
  const { host } = layoutOf(target);
  const step = host.trust[target.project === undefined ? "user" : "project"];
  return [...(step ? [warning(step)] : []), ...host.limits.map((text) => ({ level: "limit" as const, text }))];
}

/** Checks the installation in a host's user settings and in `project`. `script` is the `pith` program. */
export async function diagnose(target: Target & { project: string }, script: string): Promise<Finding[]> {
  const findings: Finding[] = [];
  const layout = layoutOf(target);
  if (!findProgram(layout.host.bin, target.env).file) findings.push(warning(`${layout.host.bin} is not on the PATH`));
  const advice = adviceFor(target).filter(({ level }) => level === "limit");
  try {
    const places = [{ ...target, project: undefined }, target].filter(
      (place, at, [user]) => at === 0 || layoutOf(place).folder !== layoutOf(user!).folder,
    );
    const installed = places.filter(isInstalled);
    if (installed.length === 0)
      return [...findings, problem(`not installed: run pith install ${target.host}`), ...advice];
    findings.push(...installed.flatMap(checkFiles), ...places.flatMap(checkSettings));
    const obstacles = await layout.host.obstaclesElsewhere?.({ ...target, userFolder: layout.userFolder });
    findings.push(...(obstacles ?? []).map(problem));
    findings.push(...(await checkHook(layout, target, script)));
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    findings.push(problem(error.message));
  }
  return [...findings, ...advice];
}

function checkFiles(target: Target): Finding[] {
  const layout = layoutOf(target);
  const { host, folder, userFolder, command, prefix } = layout;
  const settings = readSettings(layout);
  const files = {
    ...layout.files,
    ...(prefix && settings && hasPrefix(settings, layout) && { [prefix.path]: prefix.text }),
  };
  const repair = `run pith install ${target.host}${target.project === undefined ? "" : " --project"}`;
  const findings = Object.entries(files)
    .filter(([path, text]) => readText(path) !== text)
    .map(([path]) => problem(`${path} is missing or out of date: ${repair}`));
  let isTrusted = false;
  if (host.hook && settings) {
    const { file } = settings;
    if (!hasEntry(settings, host.hook, command))
      findings.push(problem(`the hook in ${file} is missing or out of date: ${repair}`));
    const [entry] = findEntries(settings, host.hook);
    const record = entry && host.trust.record?.(file, entry.group, entry.index);
    isTrusted = record !== undefined && (readText(join(userFolder, record.file)) ?? "").includes(record.key);
  }
  if (findings.length > 0) return findings;
  const steps = isTrusted ? [] : adviceFor(target).filter(({ level }) => level === "warning");
  return [ok(`installed in ${folder}`), ...steps];
}

function checkSettings(target: Target): Finding[] {
  const layout = layoutOf(target);
  const settings = readSettings(layout);
  const obstacles = settings && layout.host.obstacles?.(valueOfSettings(settings));
  return obstacles?.map((text) => problem(`${settings?.file}: ${text}`)) ?? [];
}

function checkSight({ host, userFolder }: Layout, hidRequests: boolean): Finding[] {
  const managed = host.managedSettings?.(userFolder).find(existsSync);
  const effect = "so Pith folds new results only: no repeats, and no retirement";
  if (hidRequests) {
    const cause = host.managedSettings
      ? "an organisation can keep plugins from them, and Bedrock's, Vertex's and those of a thread on the server are not edited"
      : "it shows them only for some providers";
    return [warning(`${host.title} showed Pith no model request in its latest session (${cause}), ${effect}`)];
  }
  return managed
    ? [warning(`${managed} exists: an organisation's managed settings keep plugins from model requests, ${effect}`)]
    : [];
}

async function checkHook(
  layout: Layout,
  { env, host, project: cwd }: Target & { project: string },
  script: string,
): Promise<Finding[]> {
  const launcher = readText(layout.launcher);
  if (launcher === undefined) return [problem(`${layout.launcher} is missing: run pith install ${host}`)];
  const findings: Finding[] = [];
  if (launcher !== launcherText(layout, env, script)) {
    findings.push(
      warning(
        `${layout.launcher} names another Pith, Node or PITH_HOME than this one: pith install ${host} updates it`,
      ),
    );
  }
  const { config, store, paths } = await openPith({ env, cwd, strict: true });
  if (config.profile === "off") return [...findings, problem("the profile is off, so nothing is shrunk")];
  if (config.profile === "light")
    return [...findings, warning("the profile is light, which folds nothing, so no sample was sent")];
  findings.push(...checkSight(layout, readLatest(paths.cache, host, "plugin")?.obstacle !== undefined));
  await store.put("pith doctor");
  for (const [name, exitCode] of [
    ["passing", 0],
    ["failing", 1],
  ] as const) {
    const fault = runSample(layout, exitCode, { env, cwd });
    findings.push(
      fault
        ? problem(`a ${name} test run: ${fault}`)
        : ok(`a ${name} test run is shrunk, and its footer fetches the original`),
    );
  }
  return findings;
}
