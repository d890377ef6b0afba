import { parseArgs } from "node:util";
import { openPithForResults } from "@pith/router-policy/setup";
import { UsageError } from "../errors.js";
import type { Io } from "../io.js";
import { execute } from "../run/execute.js";
import { inheritedDescriptors } from "../run/inherited.js";
import { Installments } from "../run/installments.js";
import { settingsFrom, VIEW_HELP, VIEW_OPTIONS } from "../view/flags.js";
import { warn } from "../warn.js";

export const help = `Usage: pith run [OPTIONS] -- COMMAND [ARGUMENTS]

Runs the command without a shell, prints a short view of its two output streams, and exits with its code.
A command that pauses or runs on gets views as it goes. pith wrap is the same.

${VIEW_HELP}`;

export async function run(args: string[], io: Io): Promise<number> {
  // Pith's options end at `--` or at the program's name, whichever comes first.
  const { tokens } = parseArgs({ args, options: VIEW_OPTIONS, strict: false, tokens: true });
  const end = tokens.find((token) => token.kind !== "option")?.index ?? args.length;
  const { values: flags } = parseArgs({ args: args.slice(0, end), options: VIEW_OPTIONS });
  const argv = args.slice(args[end] === "--" ? end + 1 : end);
  if (!argv[0]) throw new UsageError("run needs a command, as in: pith run -- npm test");

  const descriptors = inheritedDescriptors();
  const pith = await openPithForResults({ env: io.env, cwd: io.cwd, overrides: settingsFrom(flags) });
  const output = new Installments(pith, { toolName: "exec", argv, cwd: io.cwd }, flags, io);
  const started = Date.now();
  const { exitCode, notice } = await execute(argv, descriptors, io, output);
  await output.finish({ exitCode, durationMs: Date.now() - started });
  if (notice) warn(io, notice);
  return exitCode;
}
