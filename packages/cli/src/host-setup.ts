/** What `install`, `uninstall` and `doctor` share. */

import { realpathSync } from "node:fs";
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
  targetOf(host: HostName): Target;
}

export function parseSetup(args: string[], { env, cwd }: Io): SetupArguments {
  const flag = { type: "boolean", default: false } as const;
  const options = { project: flag, "dry-run": flag, "long-failures": flag, yes: { ...flag, short: "y" } };
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
  const project = values.project ? cwd : undefined;
  return {
    named: parseHosts(positionals),
    dryRun: values["dry-run"],
    yes: values.yes,
    longFailures: values["long-failures"],
    targetOf: (host) => ({ host, env, project }),
  };
}

/** Asks about each host that was found, unless the answer is given or nothing will be written. */
export async function confirmHosts(
  verb: string,
  found: HostName[],
  { yes, dryRun }: SetupArguments,
  io: Io,
): Promise<HostName[]> {
  if (yes || dryRun) return found;
  if (!io.stdin.isTTY)
    throw new UsageError(`found ${found.join(", ")}; name the hosts to ${verb}, or pass --yes for all`);
  const { createInterface } = await import("node:readline");
  const terminal = createInterface({ input: io.stdin.stream(), terminal: false });
  const answers = terminal[Symbol.asyncIterator]();
  const chosen: HostName[] = [];
  for (const host of found) {
    io.stderr.write(`${host}: ${verb} Pith? [Y/n] `);
    const { done, value } = await answers.next();
    if (!done && /^(?:y|yes|)$/i.test(value.trim())) chosen.push(host);
  }
  terminal.close();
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
