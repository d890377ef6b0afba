import {
  adviceFor,
  diagnose,
  type Finding,
  findHosts,
  type HostName,
  type InstallOptions,
  lacksLongFailures,
  planInstall,
  type Target,
} from "@pith/adapters";
import { UsageError } from "../errors.js";
import {
  carryOut,
  confirmHosts,
  HOST_LIST,
  parseSetup,
  pithScript,
  printFindings,
  printVerdicts,
} from "../host-setup.js";
import type { Io } from "../io.js";

export const help = `Usage: pith install [HOST…] [--project] [--dry-run] [--yes] [--long-failures]

Sets Pith up in an agent: ${HOST_LIST}.
With no HOST, finds the agents on this machine and asks about each. Ends with what Pith will shrink in each.
For codex and gemini-cli, it also puts a script on the PATH that starts the agent through Pith.

  --project         For the project in this folder only
  --dry-run         List the files that would change
  -y, --yes         Take every agent found without asking
  --long-failures   claude-code on Linux: set its shell prefix, so that Pith sees all of a failing
                    command's output and not only the 10,000 characters that Claude Code keeps`;

const OFFER = `claude-code: Claude Code drops the end of a long failing run. To keep it, every command, hook and MCP
server would start through a script of Pith's (--long-failures). Set that up?`;

export async function run(args: string[], io: Io): Promise<number> {
  const setup = parseSetup(args, io);
  let hosts = setup.named;
  if (hosts.length === 0) {
    const found = findHosts(io.env);
    if (found.length === 0) throw new UsageError(`found no agent; name one of ${HOST_LIST}`);
    hosts = await confirmHosts("install", found, setup);
  }
  const installs: [Target, InstallOptions][] = [];
  for (const target of hosts.map(setup.targetOf)) {
    const longFailures =
      setup.longFailures || (lacksLongFailures(target) && (await setup.questions?.ask(OFFER, false)));
    installs.push([target, { script: pithScript(), longFailures }]);
  }
  setup.questions?.close();

  // Every refusal comes before the first write.
  for (const install of installs) planInstall(...install);
  const verdicts = new Map<HostName, Finding>();
  for (const [target, options] of installs) {
    const plan = planInstall(target, options);
    const done = setup.dryRun ? "dry run" : "installed; restart the agent, in a new terminal, to load it";
    carryOut(`${target.host}: ${plan.changes.length === 0 ? "already installed" : done}`, plan, setup.dryRun, io);
    printFindings(adviceFor(target), io);
    if (setup.dryRun) continue;
    const findings = await diagnose({ ...target, project: io.cwd }, options.script, { sendsSamples: false });
    verdicts.set(target.host, findings.at(-1)!);
  }
  printVerdicts(verdicts, io);
  return 0;
}
