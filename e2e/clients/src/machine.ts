import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Client, type ClientName, type ClientOptions, clients } from "./clients.js";
import { binOf, nodeOf } from "./install.js";
import type { Login } from "./logins.js";
import { AUTHORITIES, assertLoopbackOnly } from "./namespace.js";

/** A scripted run takes seconds. This only ends one that hangs. */
const TIMEOUT_MS = 120_000;

export interface Finished {
  status: number | null;
  /** Both streams. */
  output: string;
}

/** A user's machine that is thrown away: a HOME, a project and an environment with nothing of ours in it. */
export interface Machine {
  home: string;
  project: string;
  /** A folder on the PATH. It holds `node` and the client. */
  bin: string;
  env: Record<string, string>;
  /** Runs a program in the project. */
  exec(argv: readonly string[]): Promise<Finished>;
  /** Runs the client by its plain name until the model stops, after `prefix` if one is given, as in `pith proxy -- CLIENT`. */
  runClient(prefix?: readonly string[], args?: readonly string[]): Promise<Finished>;
  remove(): void;
}

/** Writes files by their path under `folder`. */
export function writeFiles(folder: string, files: Record<string, string>, mode = 0o644): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode });
  }
}

/** As `pith`, the built command, unless `PITH_BIN` names an installed one. */
export const PITH: string =
  process.env.PITH_BIN ?? fileURLToPath(new URL("../../../packages/cli/dist/pith.cjs", import.meta.url));

/**
 * Sets up a machine on which the client talks to `options.url`, or with a login to its default address. The client is
 * on the PATH as npm puts it there. Throws outside a loopback-only namespace.
 */
export function createMachine(
  name: ClientName,
  options: ClientOptions | Login,
  program: string = binOf(name),
): Machine {
  assertLoopbackOnly();
  const client: Client = clients[name];
  const root = realpathSync(mkdtempSync(join(tmpdir(), "pith-client-")));
  const folder = (path: string): string => mkdirSync(join(root, path), { recursive: true })!;
  const [home, project, bin] = [folder("home"), folder("project"), folder("bin")];
  const env = {
    HOME: home,
    TMPDIR: folder("tmp"),
    PATH: `${bin}:/usr/bin:/bin`,
    SHELL: "/bin/bash",
    ...("url" in options ? client.env(options) : options.env),
  };
  symlinkSync(nodeOf(name), join(bin, "node"));
  const plainName = basename(client.bin);
  symlinkSync(program, join(bin, plainName));
  writeFiles(home, "url" in options ? client.files(options, project) : (options.files ?? {}));
  execFileSync("git", ["init", "-q"], { cwd: project, env });

  async function exec([program, ...args]: readonly string[]): Promise<Finished> {
    const child = spawn(program!, args, { cwd: project, env, stdio: ["ignore", "pipe", "pipe"], timeout: TIMEOUT_MS });
    const chunks: string[] = [];
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (chunk) => chunks.push(chunk));
    const [status] = await once(child, "close");
    return { status, output: chunks.join("") };
  }

  return {
    home,
    project,
    bin,
    env,
    exec,
    runClient: (prefix = [], args = client.args) => exec([...prefix, plainName, ...args]),
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}

/** A prefix under which a program finds these files in an `/etc` that only it sees. */
export function underEtc({ home }: Machine, files: Record<string, string>): string[] {
  writeFiles(join(home, "etc"), files);
  // An overlay does not show what is mounted below it, and here that is the providers' names and their authority.
  cpSync("/etc/hosts", join(home, "etc/hosts"));
  if (existsSync(AUTHORITIES)) cpSync(AUTHORITIES, join(home, AUTHORITIES), { dereference: true });
  const mount = 'mount -t overlay -o "lowerdir=$HOME/etc:/etc" etc /etc && exec "$@"';
  return ["unshare", "--mount", "sh", "-c", mount, "sh"];
}

/** The `pith serve` processes of one machine, and the relays of its stand-ins. */
export function serversOf({ home }: Machine, { relays = true } = {}): number[] {
  return readdirSync("/proc")
    .filter((pid) => {
      try {
        const [environment, words] = ["environ", "cmdline"].map((name) =>
          readFileSync(`/proc/${pid}/${name}`, "utf8").split("\0"),
        );
        const isServer = words!.includes("serve") && words!.includes(realpathSync(PITH));
        return environment!.includes(`HOME=${home}`) && (isServer || (relays && /^\w+ relay$/.test(words![0]!)));
      } catch {
        return false;
      }
    })
    .map(Number);
}
