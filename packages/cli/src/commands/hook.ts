import { answerHook, hostNames, isHostName } from "@pith/adapters/hook";
import type { Io } from "../io.js";

export const help = `Usage: pith hook HOST

Reads one payload of an agent's hook from standard input and prints the reply, or nothing to leave the result
alone. pith install makes the agent call this. HOST is one of ${hostNames.join(", ")}.`;

export async function run([host]: string[], io: Io): Promise<number> {
  if (!isHostName(host)) {
    io.stderr.write(`pith: hook needs one of ${hostNames.join(", ")}\n`);
    // Not the usual 2, which tells three of the hosts to block the tool's result.
    return 1;
  }
  const payload = await io.stdin
    .bytes()
    .then(String)
    .catch(() => "");
  io.stdout.write(await answerHook(host, payload, io));
  return 0;
}
