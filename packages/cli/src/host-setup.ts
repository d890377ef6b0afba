/** What `install`, `uninstall` and `doctor` share. */

import { realpathSync } from "node:fs";
import { createInterface, type Interface } from "node:readline";
import { parseArgs } from "node:util";
import {
  applyPlan,
  type Finding,
  type HostName,
  hostNames,
  type InstallPlan,
  isHostName,
  type Target,
} from "@pith/adapters";
import { printable } from "@pith/router-policy/print";
import { UsageError } from "./errors.js";
import type { Io } from "./io.js";

export const HOST_LIST = hostNames.join(", ");

/** The file of the running `pith`. */
export const pithScript = (): string => realpathSync(process.argv[1]!);

export function parseHosts(names: readonly string[]): HostName[] {
  return [...new Set(names)].map((name) => {
    if (!isHostName(name)) throw new UsageError(`unknown host "${name}"; the hosts are ${HOST_LIST}`);
    return name;
  });
}

export interface SetupArguments {
  named: HostName[];
  dryRun: boolean;
  yes: boolean;
  longFailures: boolean;
  /** At a terminal, unless `--yes` or `--dry-run` has answered. */
  questions: Questions | undefined;
  targetOf(host: HostName): Target;
}

export function parseSetup(args: string[], io: Io): SetupArguments {
  const { env, cwd } = io;
  const flag = { type: "boolean", default: false } as const;
  const options = { project: flag, "dry-run": flag, "long-failures": flag, yes: { ...flag, short: "y" } };
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
  const project = values.project ? cwd : undefined;
  return {
    named: parseHosts(positionals),
    dryRun: values["dry-run"],
    yes: values.yes,
    longFailures: values["long-failures"],
    questions: io.stdin.isTTY && !values.yes && !values["dry-run"] ? new Questions(io) : undefined,
    targetOf: (host) => ({ host, env, project }),
  };
}

/** Yes-or-no questions at the terminal. It reads nothing before the first. */
export class Questions {
  private terminal: Interface | undefined;
  private answers: AsyncIterator<string> | undefined;

  constructor(private readonly io: Io) {}

  /** An empty line means `usual`, and the end of the input means no. */
  async ask(question: string, usual: boolean): Promise<boolean> {
    this.terminal ??= createInterface({ input: this.io.stdin.stream(), terminal: false });
    this.answers ??= this.terminal[Symbol.asyncIterator]();
    this.io.stderr.write(`${question} ${usual ? "[Y/n]" : "[y/N]"} `);
    const { done, value } = await this.answers.next();
    return !done && (value.trim() === "" ? usual : /^y(?:es)?$/i.test(value.trim()));
  }

  close(): void {
    this.terminal?.close();
  }
}

/** Asks about each host that was found, unless the answer is given or nothing will be written. */
export async function confirmHosts(
  verb: string,
  found: HostName[],
  { yes, dryRun, questions }: SetupArguments,
): Promise<HostName[]> {
  if (yes || dryRun) return found;
  if (!questions) throw new UsageError(`found ${found.join(", ")}; name the hosts to ${verb}, or pass --yes for all`);
  const chosen: HostName[] = [];
  for (const host of found) if (await questions.ask(`${host}: ${verb} Pith?`, true)) chosen.push(host);
  return chosen;
}

/** Applies a plan, or with `dryRun` only lists it. */
export function carryOut(headline: string, plan: InstallPlan, dryRun: boolean, io: Io): void {
  if (!dryRun) applyPlan(plan);
  const changes = plan.changes.map(({ action, path }) => `  ${dryRun ? `would ${action}` : `${action}d`} ${path}\n`);
  io.stdout.write(printable(`${headline}\n${changes.join("")}`));
}

export function printFindings(findings: readonly Finding[], io: Io): void {
  io.stdout.write(printable(findings.map(({ level, text }) => `  ${level.padEnd(7)} ${text}\n`).join("")));
}

/** Ends the output with one line for each host. */
export function printVerdicts(verdicts: ReadonlyMap<HostName, Finding>, io: Io): void {
  const lines = [...verdicts].map(([host, { text }]) => `${host}: ${text}\n`);
  if (lines.length > 0) io.stdout.write(printable(`\nWhat Pith shrinks\n${lines.join("")}`));
}
