/** What a subcommand may touch of its process. */
export interface Io {
  env: NodeJS.ProcessEnv;
  cwd: string;
  stdout: NodeJS.WritableStream & { isTTY?: boolean };
  stderr: NodeJS.WritableStream & { isTTY?: boolean };
}

export interface Subcommand {
  /** Printed for `--help`, which `run` never sees. */
  help: string;
  /** Resolves to the exit code. An error with a string `code` is printed as one line and exits 2. */
  run(args: string[], io: Io): Promise<number>;
}
