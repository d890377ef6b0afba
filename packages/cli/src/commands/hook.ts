import { answerHook, hostNames, isHostName } from "@pith/adapters/hook";
import type { Io } from "../io.js";
import { warn } from "../warn.js";

export const help = `Usage: pith hook HOST

Reads one payload of an agent's hook from standard input and prints the reply, or nothing to leave the result
alone. pith install makes the agent call this. HOST is one of ${hostNames.join(", ")}.`;

export async function run([host]: string[], io: Io): Promise<number> {
  if (!isHostName(host)) {
    warn(io, `hook needs one of ${hostNames.join(", ")}`);
    // Not the usual 2, which tells three of the hosts to block the tool's result.
    return 1;
  }
  io.stdout.write(await answerHook(host, payloadOf(io), io));
  return 0;
}

/** A hook must not fail, and an empty payload leaves the result alone. */
function payloadOf({ stdin }: Io): string {
  try {
    return Buffer.concat([...stdin.chunks()]).toString();
  } catch {
    return "";
  }
}
