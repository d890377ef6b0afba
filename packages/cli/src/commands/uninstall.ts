import { hostNames, isInstalled, planUninstall } from "@pith/adapters";
import { servedHosts } from "@pith/adapters/hook";
import { carryOut, confirmHosts, HOST_LIST, parseSetup } from "../host-setup.js";
import type { Io } from "../io.js";

export const help = `Usage: pith uninstall [HOST…] [--project] [--dry-run] [--yes]

Takes Pith out of an agent and leaves its files as they were: ${HOST_LIST}.
With no HOST, asks about each agent that has Pith. Stored originals stay; see pith purge.

  --project   From the project in this folder
  --dry-run   List the files that would change
  -y, --yes   Take every agent found without asking`;

const IN_PROGRESS = `A conversation that you resume without Pith sends its whole history again, with all that was retired. That costs one
rewrite of the prompt cache, and the agent may summarise a history that no longer fits. Stored originals stay.
`;

export async function run(args: string[], io: Io): Promise<number> {
  const setup = parseSetup(args, io);
  let hosts = setup.named;
  if (hosts.length === 0) {
    const found = hostNames.filter((host) => isInstalled(setup.targetOf(host)));
    if (found.length === 0) io.stdout.write("Pith is installed in no agent.\n");
    else hosts = await confirmHosts("uninstall", found, setup);
  }
  setup.questions?.close();
  let hadHistory = false;
  for (const host of hosts) {
    const plan = planUninstall(setup.targetOf(host));
    hadHistory ||= plan.changes.length > 0 && servedHosts.includes(host);
    const done = setup.dryRun ? "dry run" : "uninstalled";
    carryOut(`${host}: ${plan.changes.length === 0 ? "not installed" : done}`, plan, setup.dryRun, io);
  }
  if (hadHistory) io.stdout.write(IN_PROGRESS);
  return 0;
}
