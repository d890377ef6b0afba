import type { ApiName } from "@pith/fixture-schema";
import type { Purpose } from "./command/refresh.js";
import type { Config } from "./config.js";

/** A way to test: it turns the content of one file into cases. */
export interface FixtureKind {
  /** Throws a `FormatError` for a file that breaks the format, which then counts as one failed case. */
  load(file: FixtureFile): Case[];
}

export interface FixtureFile {
  /** Absolute. */
  path: string;
  /** The path as it is shown to people. Pass it to `parseWith` as the source. */
  source: string;
  /** Empty for a file that is not JSON. */
  content: Record<string, unknown>;
  /** The nearest `pith-harness.json`, or an empty one. */
  config: Config;
}

export interface Case {
  /** Tells the cases of one file apart. A file's only case needs none. */
  name?: string;
  /** Why it is not run. */
  skip?: string;
  timeoutMs?: number;
  /** Every snapshot that `run` may compare. A snapshot that no case lists here is an orphan. */
  snapshots?: readonly string[];
  /** The name of its data folder, if it can have one. */
  dataFolder?: string;
  /** Folders that it copies. What lies in them is no fixture. */
  inputs?: readonly string[];
  /** Fails by throwing, best a `HarnessError` from `mismatch`. */
  run(context: CaseContext): void | Promise<void>;
}

export interface Comparison {
  fits(stored: string, text: string): boolean;
  /** What to store for the text, or to show in a diff, given what is stored now. */
  refresh(stored: string, text: string, purpose: Purpose): string;
}

export interface CaseContext {
  /** Expectations are to be rewritten from what happens. */
  update: boolean;
  /** Aborts on a timeout or an interrupt. End whatever the case started. */
  signal: AbortSignal;
  /** The proxy under test, from `--proxy` or the config: a command or a URL. */
  proxy?: string;
  /** What that proxy may change, and the API in which it must call the upstream. */
  mayChange: readonly string[];
  upstreamApi?: ApiName;
  /** Compares an output with `snapshots/<name>.snap` beside the fixture, or under `--update` writes it. */
  snapshot(name: string, output: string | Buffer, comparison?: Comparison): void;
  /** Adds to one of the run's metrics, where lower is better. */
  metric(name: string, value: number): void;
}

/** A case with its place. A broken file or contract is a test too, one that fails, so it shows wherever tests do. */
export interface Test {
  /** The file, then ` > ` and the case's name if it has one. */
  name: string;
  kind: string;
  path: string;
  source: string;
  config: Config;
  case: Case;
}

/** A file or folder beside the fixtures that should not be as it is. */
export interface Breach {
  path: string;
  code: string;
  problem: string;
}
