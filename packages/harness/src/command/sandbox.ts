import type { ChildProcess } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { type Program, startProgram } from "@pith/router-policy/process";
import { copyFolder, stageDataFolder } from "../data/stage.js";
import { HarnessError } from "../errors.js";
import type { FixtureFile } from "../kind.js";
import { AS_TREE, endTree } from "../process-tree.js";
import { fill } from "./placeholders.js";
import { cannotStart } from "./run-program.js";

/** What programs need to start at all. Any other variable would make a result depend on who runs it. */
const INHERITED = ["PATHEXT", "SystemRoot", "ComSpec", "NODE_V8_COVERAGE", "LLVM_PROFILE_FILE"];

const shellWord = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** The fresh folders, environment and processes of one test. */
export class Sandbox {
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), "pith-harness-")));
  readonly #children: ChildProcess[] = [];
  readonly #written = new Set<string>();
  readonly cwd: string;
  readonly data = this.#folder("data");
  readonly #home = this.#folder("home");
  readonly #tmp = this.#folder("tmp");
  readonly #bin = this.#folder("bin");
  /** What the placeholders stand for. Captures add to it. */
  readonly values = new Map([
    ["data", this.data],
    ["home", this.#home],
  ]);

  constructor(readonly file: FixtureFile) {
    const { cwd, folder } = file.config;
    this.cwd = cwd ? resolve(folder, cwd) : this.#folder("work");
    this.values.set("cwd", this.cwd).set("fixture", dirname(file.path));
    // The config's programs go on the PATH too, for a command that starts them in turn.
    for (const name of Object.keys(file.config.programs ?? {})) {
      const script = `#!/bin/sh\nexec ${this.program(name).map(shellWord).join(" ")} "$@"\n`;
      // A program that stands for itself with options would find its own script, without end.
      if (this.program(name)[0] !== name) writeFileSync(join(this.#bin, name), script, { mode: 0o755 });
    }
  }

  #folder(name: string): string {
    const path = join(this.#root, name);
    mkdirSync(path);
    return path;
  }

  /** Copies what a folder holds into the working folder. */
  copy(folder: string): void {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new HarnessError("no-such-path", `copy: ${folder} is no folder`);
    }
    copyFolder(folder, this.cwd, (from, to) => {
      this.claim(to, () => readFileSync(from));
      copyFileSync(from, to);
    });
  }

  /** Call it before writing a fixture's file. The config's `cwd` is the user's own folder, whose files must survive. */
  claim(path: string, content: () => Buffer): void {
    const isUsers = this.file.config.cwd && !path.startsWith(this.#root) && !this.#written.has(path);
    if (isUsers && existsSync(path) && !readFileSync(path).equals(content())) {
      throw new HarnessError("shared-folder", `${path} is in the config's cwd, and would be written over`);
    }
    this.#written.add(path);
  }

  /** The words that a fixture's command stands for. */
  program(name: string): string[] {
    const { programs = {}, folder } = this.file.config;
    if (!Object.hasOwn(programs, name)) return [name];
    return programs[name]!.map((word) => (/^\.\.?\//.test(word) ? resolve(folder, word) : word));
  }

  start(argv: readonly string[], cwd: string, overrides: Record<string, string | null>): Program {
    const { config } = this.file;
    const env: NodeJS.ProcessEnv = {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      PATH: `${this.#bin}${delimiter}${process.env.PATH}`,
      HOME: this.#home,
      USERPROFILE: this.#home,
      TMPDIR: this.#tmp,
      TEMP: this.#tmp,
      TZ: "UTC",
      ...(config.data && { [config.data.variable]: this.data }),
    };
    for (const [name, value] of Object.entries({ ...config.env, ...overrides })) {
      env[name] = value === null ? undefined : fill(value, this.values);
    }
    try {
      const program = startProgram(argv, { cwd, env, stdio: "pipe", ...AS_TREE });
      this.#children.push(program.child);
      return program;
    } catch (error) {
      throw cannotStart(argv[0]!, error as NodeJS.ErrnoException);
    }
  }

  async dispose(): Promise<void> {
    await Promise.all(this.#children.map(endTree));
    // A folder that the program made read-only stays behind, which is no reason to fail its test.
    await rm(this.#root, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
}

/** Runs a test in a sandbox of its own, with its data folder staged. */
export async function inSandbox(
  file: FixtureFile,
  dataFolder: string,
  test: (sandbox: Sandbox) => Promise<void>,
): Promise<void> {
  const sandbox = new Sandbox(file);
  try {
    stageDataFolder(file.config, dataFolder, sandbox.data);
    await test(sandbox);
  } finally {
    await sandbox.dispose();
  }
}
