import { hostNames, isInstalled, planUninstall } from "@pith/adapters";
import { carryOut, confirmHosts, HOST_LIST, parseSetup } from "../host-setup.js";
import type { Io } from "../io.js";

export const help = `Usage: pith uninstall [HOST…] [--project] [--dry-run] [--yes]

Takes Pith out of an agent and leaves its files as they were: ${HOST_LIST}.
With no HOST, asks about each agent that has Pith. Stored originals stay; see pith purge.

  --project   From the project in this folder
  --dry-run   List the files that would change
  -y, --yes   Take every agent found without asking`;

export async function run(args: string[], io: Io): Promise<number> {
  const setup = parseSetup(args, io);
  let hosts = setup.named;
  if (hosts.length === 0) {
    const found = hostNames.filter((host) => isInstalled(setup.targetOf(host)));
    if (found.length === 0) io.stdout.write("Pith is installed in no agent.\n");
    else hosts = await confirmHosts("uninstall", found, setup);
  }
  setup.questions?.close();
  for (const host of hosts) {
    const plan = planUninstall(setup.targetOf(host));
    const done = setup.dryRun ? "dry run" : "uninstalled";
    carryOut(`${host}: ${plan.changes.length === 0 ? "not installed" : done}`, plan, setup.dryRun, io);
  }
  return 0;
}
