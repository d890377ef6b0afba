import { parseArgs } from "node:util";
import { printable } from "@pith/router-policy/print";
import { distrustProject, loadProjectRules, resolvePaths, trustProject } from "@pith/router-policy/setup";
import type { Io } from "../io.js";
import { warn } from "../warn.js";

export const help = `Usage: pith trust [OPTIONS]

Accepts the rules in the nearest .pith/rules as they are now. Rules can hide output from an agent, so read them
first. After any change to them, none applies until you trust them again.

  --status           Only say whether they are trusted; exits with 1 if not
  --revoke           Stop using them`;

export async function run(args: string[], io: Io): Promise<number> {
  const { values } = parseArgs({ args, options: { status: { type: "boolean" }, revoke: { type: "boolean" } } });
  const action = values.status ? loadProjectRules : values.revoke ? distrustProject : trustProject;
  const project = action(resolvePaths(io.env), io.cwd);
  if (!project) {
    warn(io, "there is no .pith/rules here or in a folder above");
    return 1;
  }
  const lines = [`${project.folder}: ${project.status}`, ...project.rules.map((rule) => `  ${rule.id}`)];
  io.stdout.write(`${printable(lines.join("\n"))}\n`);
  return values.status && project.status !== "trusted" ? 1 : 0;
}
