/** Packs the workspace, and makes throw-away projects that install from tarballs as a user's would. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Far more than an install takes, so that an example that never ends fails the check. */
const TIMEOUT_MS = 600_000;

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Gives what the program prints, or throws with all that it printed. */
export function exec(cwd, [program, ...args], env = process.env) {
  const options = { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"], timeout: TIMEOUT_MS };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (status === 0) return stdout;
  throw new Error(`${[program, ...args].join(" ")}\n${error?.message ?? `${stdout}${stderr}(exit code ${status})`}`);
}

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** A folder outside the checkout, which is removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pith-release-"));
  scratchFolders.push(folder);
  return folder;
}

/** Packs every package as it was last built. Gives each one's `name`, `manifest` and `tarball`. */
export function packAll() {
  const folder = scratchFolder();
  exec(root, ["npm", "run", "-s", "tarballs", "--", folder]);
  return readdirSync(join(root, "packages")).map((each) => {
    const manifest = manifestOf(join(root, "packages", each));
    return { name: manifest.name, manifest, tarball: join(folder, `pith-${each}-${manifest.version}.tgz`) };
  });
}

export class Project {
  folder = scratchFolder();
  env = {
    ...process.env,
    PATH: [join(this.folder, "node_modules/.bin"), process.env.PATH].join(delimiter),
    PITH_HOME: join(this.folder, ".pith"),
    // Or npx would fetch a stranger's package when a bin of ours is missing.
    npm_config_yes: "false",
  };
  #ours;

  /** Whatever depends on one of the packed packages gets its tarball, since the registry's `@pith` is not ours. */
  constructor(packed = []) {
    this.#ours = Object.fromEntries(packed.map(({ name, tarball }) => [name, `file:${tarball}`]));
    this.write("package.json", JSON.stringify({ private: true, type: "module", overrides: this.#ours }));
    // Nothing is hoisted, so a package finds only what it declares.
    this.write(".npmrc", "install-strategy=nested\naudit=false\nfund=false\nprefer-offline=true\n");
  }

  /** Takes the names of packed packages, and anything that `npm install` takes. */
  install(specs) {
    if (specs.length === 0) return;
    // Given as an argument, a tarball would be saved under a relative path and conflict with its own override.
    const manifest = manifestOf(this.folder);
    const ours = specs.filter((spec) => this.#ours[spec]).map((name) => [name, this.#ours[name]]);
    manifest.dependencies = { ...manifest.dependencies, ...Object.fromEntries(ours) };
    this.write("package.json", JSON.stringify(manifest));
    this.run("npm", "install", ...specs.filter((spec) => !this.#ours[spec]));
  }

  run(...command) {
    return exec(this.folder, command, this.env);
  }

  /** Runs a README here as a fixture, with its `sh` and `js` blocks. */
  follow(readme) {
    // Kept apart, so that the config does not apply to fixtures that the README writes.
    const folder = scratchFolder();
    const names = Object.keys(this.env).filter((name) => /^\w+$/.test(name));
    const config = {
      cwd: this.folder,
      env: Object.fromEntries(names.map((name) => [name, `{{env.${name}}}`])),
      blocks: { sh: ["bash", "-eo", "pipefail", "-c"], js: ["node", "--input-type=module", "-e"] },
      timeoutMs: TIMEOUT_MS,
    };
    writeFileSync(join(folder, "pith-harness.json"), JSON.stringify(config));
    writeFileSync(join(folder, "README.md"), readme);
    exec(folder, [process.execPath, join(root, "packages/harness/dist/bin.js"), "test", "README.md"], this.env);
  }

  /** Like `run`, for a program that should fail. */
  spawn(program, ...args) {
    return spawnSync(program, args, { cwd: this.folder, env: this.env, encoding: "utf8", timeout: TIMEOUT_MS });
  }

  read(file) {
    return readFileSync(join(this.folder, file), "utf8");
  }

  write(file, text) {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), text);
  }
}
