import { statSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "@pith/fixture-schema";
import { findProgram } from "@pith/router-policy/process";
import { openPith } from "@pith/router-policy/setup";
import { explain, type Obstacle } from "../hosts/obstacle.js";
import { passedOverIn } from "../stats/read.js";
import { readText } from "./changes.js";
import { clients } from "./clients/table.js";
import { findEntries, hasEntry } from "./hook-entry.js";
import { latestConversation } from "./latest-conversation.js";
import { type Layout, launcherText, layoutOf, readSettings, type Target } from "./layout.js";
import { isInstalled } from "./plan.js";
import { runSample } from "./sample-run.js";
import { hasPrefix } from "./settings-entries.js";
import { isStandIn, placeFor } from "./stand-in.js";
import { type Verdict, verdictOf } from "./verdict.js";

export interface Finding {
  /** A `problem` keeps Pith from working, a `warning` may or does so in part, and a `limit` is the host's own. */
  level: "ok" | "problem" | "warning" | "limit" | "verdict";
  text: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;

type Project = Target & { project: string };

/** What the user must still do after installing, and what the host cannot do. */
export function adviceFor(target: Target): Finding[] {
  const { host } = layoutOf(target);
  const step = host.trust[target.project === undefined ? "user" : "project"];
  const limits = host.limits.map((text): Finding => ({ level: "limit", text }));
  return step ? [{ level: "warning", text: step }, ...limits] : limits;
}

/**
 * Checks the installation in a host's user settings and in `project`. `script` is the `pith` program. The last finding
 * is the `verdict`: how much Pith does there. The samples are test runs that go through the hook and into the store.
 */
export async function diagnose(target: Project, script: string, { sendsSamples = true } = {}): Promise<Finding[]> {
  const check = new Check(target);
  const verdict = await check.verdictAfter(() => check.run(script, sendsSamples));
  const level = verdict.reach === "nothing" ? "problem" : "warning";
  const obstacles = check.obstacles
    .filter(({ isInherent }) => !isInherent || verdict.reach === "nothing")
    .map((obstacle): Finding => ({ level, text: explain(obstacle) }));
  const limits = adviceFor(target).filter((advice) => advice.level === "limit");
  return [...check.findings, ...obstacles, ...limits, { level: "verdict", text: verdict.text }];
}

/** How much Pith does in a host or, before it is installed there, how much it would. */
export function verdictFor(target: Project, script: string): Promise<Verdict> {
  const check = new Check(target);
  return check.verdictAfter(async () => {
    if ([target, { ...target, project: undefined }].some(isInstalled)) return check.run(script, false);
    check.checkConfig((await openPith({ env: target.env, cwd: target.project, strict: true })).config);
    await check.askClient();
  });
}

class Check {
  readonly findings: Finding[] = [];
  readonly obstacles: Obstacle[] = [];
  /** Of the user's installation. */
  readonly layout: Layout;
  private readonly program: string | undefined;

  constructor(private readonly target: Project) {
    this.layout = layoutOf({ ...target, project: undefined });
    this.program = findProgram(this.layout.host.bin, target.env).file;
  }

  async verdictAfter(checks: () => Promise<void>): Promise<Verdict> {
    try {
      await checks();
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      this.stop("all", error.message);
    }
    return verdictOf(this.layout, this.obstacles);
  }

  checkConfig(config: Config): void {
    if (config.profile === "off") this.stop("all", "the profile is off", "set it to full in Pith's config");
    if (config.profile === "light") this.stop("history", "the profile is light", "set it to full in Pith's config");
    if (config.retireOldResults === false) this.stop("history", "retireOldResults is off in Pith's config");
  }

  async askClient(): Promise<void> {
    const { target, program, layout } = this;
    const place = { env: target.env, cwd: target.project, program, userFolder: layout.userFolder };
    this.obstacles.push(...((await clients[target.host]?.obstacles(place)) ?? []));
  }

  async run(script: string, sendsSamples: boolean): Promise<void> {
    const { target, layout, program, obstacles } = this;
    const { env, project: cwd, host: name } = target;
    const user = { ...target, project: undefined };
    const places = layoutOf(target).folder === layout.folder ? [user] : [user, target];
    const installed: Target[] = places.filter(isInstalled);
    const launcher = readText(layout.launcher);
    if (installed.length === 0) return this.stop("all", `not installed: run pith install ${name}`);
    if (launcher === undefined) return this.stop("all", `${layout.launcher} is missing`, `run pith install ${name}`);
    if (launcher !== launcherText(layout, env, script)) {
      const text = `${layout.launcher} names another Pith, Node or PITH_HOME than this one`;
      this.note("warning", `${text}: pith install ${name} updates it`);
    }

    const { config, store, paths } = await openPith({ env, cwd, strict: true });
    this.checkConfig(config);
    const isForUser = installed.includes(user);
    if (layout.isRelayed) this.checkStandIn(isForUser);
    else if (!program) this.note("warning", `${layout.host.bin} is not on the PATH, so its version was not checked`);
    const client = clients[name];
    await this.askClient();

    const files = [layout.launcher, ...installed.flatMap((place) => Object.keys(layoutOf(place).files))];
    const installedAt = Math.max(...files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0));
    const latest = latestConversation(layout, paths.cache, installedAt, isForUser ? client : undefined);
    for (const place of installed) this.checkFiles(place, latest.isFull);
    // What the settings explain is not said twice.
    const isExplained = obstacles.some(({ stops }) => stops !== "hook");
    obstacles.push(...latest.obstacles.filter(({ stops }) => !isExplained || stops === "hook"));
    if (latest.isFull) this.note("ok", "Pith was given the history of the latest conversation");

    // A hook has nobody to tell, and a plugin may fail only with the agent's PATH.
    for (const [fault, count] of await passedOverIn(paths.stats, [name, "proxy"], Date.now() - DAY_MS))
      this.note("warning", `passed over ${count === 1 ? "once" : `${count} times`} in the last 24 hours: ${fault}`);

    if (!sendsSamples || config.profile === "light") return;
    await store.put("pith doctor");
    this.sendSample("passing", 0);
    this.sendSample("failing", 1);
  }

  private note(level: Finding["level"], text: string): void {
    this.findings.push({ level, text });
  }

  private stop(stops: Obstacle["stops"], cause: string, remedy?: string): void {
    this.obstacles.push({ stops, cause, remedy });
  }

  private checkStandIn(isForUser: boolean): void {
    const { layout, program, target } = this;
    const [{ bin }, remedy] = [layout.host, `run pith install ${layout.name}`];
    const place = placeFor(bin, layout.home, target.env);
    if (!isForUser) this.stop("plugin", "Pith is installed for this project only", `${remedy} without --project`);
    else if (program && isStandIn(program)) this.note("ok", `${bin} starts through Pith, by ${program}`);
    else if (typeof place !== "string") this.obstacles.push(place);
    else this.stop("plugin", `${program} starts without Pith, as it may after an update`, remedy);
  }

  /** A plugin of an earlier Pith may well work, which a conversation has then shown. */
  private checkFiles(target: Target, isSeenToWork: boolean): void {
    const layout = layoutOf(target);
    const { host, folder, userFolder, command, prefix } = layout;
    const settings = readSettings(layout);
    const files = {
      ...layout.files,
      ...(prefix && settings && hasPrefix(settings, layout) && { [prefix.path]: prefix.text }),
    };
    const repair = `run pith install ${target.host}${target.project === undefined ? "" : " --project"}`;
    const stale = Object.keys(files).filter((path) => readText(path) !== files[path]);
    const isMissing = stale.some((path) => path in layout.files && readText(path) === undefined);
    if (isMissing) this.stop(host.plugin ? "plugin" : "hook", "a file of Pith's is missing", repair);
    else if (host.plugin && !isSeenToWork && stale.includes(join(folder, host.plugin.file))) {
      this.stop("history", "Pith's plugin is out of date", repair);
    }
    const [entry] = host.hook && settings ? findEntries(settings, host.hook) : [];
    if (host.hook && settings && !hasEntry(settings, host.hook, command)) {
      stale.push(`the hook in ${settings.file}`);
      if (!entry) this.stop("hook", "the hook is missing", repair);
    }
    for (const path of stale) this.note("problem", `${path} is missing or out of date: ${repair}`);
    if (stale.length > 0) return;

    this.note("ok", `installed in ${folder}`);
    const record = entry && host.trust.record?.(settings!.file, entry.group, entry.index);
    if (record && readText(join(userFolder, record.file))?.includes(record.key)) return;
    this.findings.push(...adviceFor(target).filter(({ level }) => level === "warning"));
    if (record && this.program) {
      this.obstacles.push({ stops: "hook", cause: "the hook is not trusted", isInherent: true });
    }
  }

  /** A sample takes the way that the client would give it, and none where that way is shut. */
  private sendSample(name: string, exitCode: number): void {
    const { host, isRelayed } = this.layout;
    const way = host.plugin && !isRelayed && (exitCode !== 0 || !host.hook) ? "plugin" : "hook";
    const isShut = ({ stops, isInherent }: Obstacle): boolean => stops === "all" || (stops === way && !isInherent);
    if (this.obstacles.some(isShut)) return;
    const fault = runSample(this.layout, way, exitCode, { env: this.target.env, cwd: this.target.project });
    if (fault) this.stop("all", `for a ${name} test run, ${fault}`);
    else this.note("ok", `a ${name} test run is shrunk by the ${way}, and its footer fetches the original`);
  }
}
