import { once } from "node:events";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { printable } from "@pith/router-policy/print";
import { HarnessError } from "../errors.js";
import type { Io } from "../io.js";
import { startCapture } from "../protocol/capture.js";

export const help = `Usage: pith-harness capture --upstream URL [--port N] [--out FOLDER] [--name NAME] [--turns]

Listens on 127.0.0.1 and relays to the upstream. Each exchange in Anthropic Messages, OpenAI Chat Completions, OpenAI
Responses or Gemini becomes a protocol fixture, with its ids normalised and without keys, tokens or cookies.
Runs until it is interrupted.

  --upstream URL  The API's base URL, such as https://api.anthropic.com
  --port N        Default: any free port. The address is printed
  --out FOLDER    Default: fixtures/protocol. No file is replaced
  --name NAME     What the fixtures' names begin with. Default: their category
  --turns         Write a conversation as one fixture with several turns`;

export async function run(args: string[], io: Io): Promise<number> {
  const { upstream, port, out, name, turns } = parseArgs({
    args,
    options: {
      upstream: { type: "string" },
      port: { type: "string", default: "0" },
      out: { type: "string", default: "fixtures/protocol" },
      name: { type: "string" },
      turns: { type: "boolean" },
    },
  }).values;
  if (!upstream) throw new HarnessError("usage", "capture needs --upstream URL");
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new HarnessError("usage", "--port must be from 0 to 65535");
  if (name !== undefined && !/^\w[\w.-]*$/.test(name)) {
    throw new HarnessError("usage", "--name may hold only letters, digits, _ . and -");
  }
  const log = (message: string): void => void io.stderr.write(`${printable(message)}\n`);
  const capture = await startCapture({ upstream, port: Number(port), out: resolve(io.cwd, out), name, turns, log });
  const interrupted = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  io.stdout.write(`Capturing on ${capture.url}\n`);
  await interrupted;
  await capture.close();
  return 0;
}
