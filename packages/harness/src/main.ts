import { printable } from "@pith/router-policy/print";
import manifest from "../package.json" with { type: "json" };
import { HarnessError } from "./errors.js";
import type { Io } from "./io.js";
import { subcommands } from "./subcommands.js";

const usage = `Usage: pith-harness COMMAND [OPTION…]

${Object.entries(subcommands)
  .map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`)
  .join("\n")}

pith-harness COMMAND --help tells more.`;

const isHelp = (word: string): boolean => word === "--help" || word === "-h";

async function dispatch([name, ...args]: string[], io: Io): Promise<number> {
  const print = (text: string): number => {
    io.stdout.write(`${text.trimEnd()}\n`);
    return 0;
  };
  if (name === undefined) throw new HarnessError("usage", `no command given\n${usage}`);
  if (isHelp(name) || name === "help") return print(usage);
  if (name === "--version") return print(manifest.version);
  if (!Object.hasOwn(subcommands, name)) throw new HarnessError("usage", `unknown command "${name}"\n${usage}`);
  const subcommand = await subcommands[name]!.load();
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return own.some(isHelp) ? print(subcommand.help) : subcommand.run(args, io);
}

/** The `pith-harness` command. Exits 1 when a check fails, and 2 when it could not be made. */
export async function main(args: string[], io: Io): Promise<number> {
  try {
    return await dispatch(args, io);
  } catch (error) {
    if (!(error instanceof Error && "code" in error && typeof error.code === "string")) throw error;
    io.stderr.write(`pith-harness: ${printable(error.message)}\n`);
    return 2;
  }
}
