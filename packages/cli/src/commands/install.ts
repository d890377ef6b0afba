import { adviceFor, findHosts, planInstall } from "@pith/adapters";
import { UsageError } from "../errors.js";
import { carryOut, confirmHosts, HOST_LIST, parseSetup, pithScript, printFindings } from "../host-setup.js";
import type { Io } from "../io.js";

export const help = `Usage: pith install [HOST…] [--project] [--dry-run] [--yes] [--long-failures]

Sets Pith up in an agent: ${HOST_LIST}.
With no HOST, finds the agents on this machine and asks about each.

  --project         For the project in this folder only
  --dry-run         List the files that would change
  -y, --yes         Take every agent found without asking
  --long-failures   claude-code on Linux: set its shell prefix, so that Pith sees all of a failing
                    command's output and not only the 10,000 characters that Claude Code keeps`;

export async function run(args: string[], io: Io): Promise<number> {
  const setup = parseSetup(args, io);
  let hosts = setup.named;
  if (hosts.length === 0) {
    const found = findHosts(io.env);
    if (found.length === 0) throw new UsageError(`found no agent; name one of ${HOST_LIST}`);
    hosts = await confirmHosts("install", found, setup, io);
  }
  const targets = hosts.map(setup.targetOf);
  const options = { script: pithScript(), longFailures: setup.longFailures };
  // Every refusal comes before the first write.
  for (const target of targets) planInstall(target, options);
  for (const target of targets) {
    const plan = planInstall(target, options);
    const done = setup.dryRun ? "dry run" : "installed; restart the agent to load it";
    carryOut(`${target.host}: ${plan.changes.length === 0 ? "already installed" : done}`, plan, setup.dryRun, io);
    printFindings(adviceFor(target), io);
  }
  return 0;
}
