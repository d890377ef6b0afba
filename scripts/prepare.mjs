/**
 * Builds the command when npm installs this repository from git or packs it. Under pnpm it does nothing.
 *
 * The root package may have no dependencies. To prepare a clone, npm starts a second npm, which inherits `--global`
 * and replaces the package's folder while the first is still unpacking dependencies into it. So the packages that the
 * command loads on demand are copied in beside it.
 */
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";

const CLI = "packages/cli";
/** What Node loads, and the terms for copying it. The rest is sources, maps and native builds: four fifths of the size. */
const NEEDED = /\.(c?js|mjs|json|wasm)$|(^|[\\/])licen[cs]e[^\\/]*$/i;

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function build() {
  // These describe the outer install or pack, and would make npx install globally, elsewhere, or not at all.
  const outer = /^npm_config_(global|location|prefix|dry_run|omit|production|json)$/i;
  const env = { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name))), CI: "true" };
  const { packageManager } = manifestOf(".");
  // `npm pack` prints the tarball's name on standard output, and callers read it from there.
  const pnpm = (args) => execSync(`npx -y ${packageManager} ${args}`, { env, stdio: ["ignore", 2, 2] });
  pnpm('install --frozen-lockfile --filter . --filter "./packages/*"');
  pnpm("--recursive run generate");
  pnpm("--filter @pith/cli run build");
}

/** Their own dependencies serve only native builds. `check-install.mjs` uses each copy, and fails if that changes. */
function copyDependencies() {
  const { dependencies, optionalDependencies } = manifestOf(CLI);
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const folder = realpathSync(join(CLI, "node_modules", name));
    for (const file of readdirSync(folder, { recursive: true }).filter((each) => NEEDED.test(each))) {
      cpSync(join(folder, file), join(CLI, "dist/node_modules", name, file), { recursive: true });
    }
  }
}

if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  build();
  copyDependencies();
}
