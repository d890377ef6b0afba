import { parseArgs } from "node:util";
import { diagnose, type Finding, findHosts, type HostName, hostNames, isInstalled } from "@pith/adapters";
import { UsageError } from "../errors.js";
import { HOST_LIST, parseHosts, pithScript, printFindings, printVerdicts } from "../host-setup.js";
import type { Io } from "../io.js";

export const help = `Usage: pith doctor [HOST…]

Checks Pith's set-up in an agent, for the user and for the project in this folder: ${HOST_LIST}.
Sends a passing and a failing test run through the hook, and fetches each back by its footer.
Ends with a line for each agent, from its version, its settings and its latest conversation: Pith shrinks the history
and new results, new results only, or nothing.
With no HOST, checks every agent that has Pith. Exits with 1 where Pith does nothing, or a file needs repair.`;

export async function run(args: string[], io: Io): Promise<number> {
  // The project is always checked, and `--project` is accepted because `install` has it.
  const { positionals } = parseArgs({ args, allowPositionals: true, options: { project: { type: "boolean" } } });
  const hosts = positionals.length > 0 ? parseHosts(positionals) : hostsToCheck(io);
  if (hosts.length === 0) throw new UsageError(`found no agent; name one of ${HOST_LIST}`);
  let code = 0;
  const verdicts = new Map<HostName, Finding>();
  for (const host of hosts) {
    const findings = await diagnose({ host, env: io.env, project: io.cwd }, pithScript());
    verdicts.set(host, findings.pop()!);
    io.stdout.write(`${host}\n`);
    printFindings(findings, io);
    if (findings.some(({ level }) => level === "problem")) code = 1;
  }
  printVerdicts(verdicts, io);
  return code;
}

/** An agent that the user left out is no problem, unless all were. One with unreadable settings needs the check most. */
function hostsToCheck({ env, cwd }: Io): HostName[] {
  const installed = hostNames.filter((host) => {
    try {
      return isInstalled({ host, env }) || isInstalled({ host, env, project: cwd });
    } catch {
      return true;
    }
  });
  return installed.length > 0 ? installed : findHosts(env);
}
