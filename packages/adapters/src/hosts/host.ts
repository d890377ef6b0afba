import type { plugins } from "../generated/plugins.js";
import type { Fields } from "../json-value.js";
import type { Shrink } from "../shrink.js";
import type { Obstacle } from "./obstacle.js";

export type Env = Readonly<Record<string, string | undefined>>;

/** A made-up run of a command, for `doctor` to send through an installed hook. */
export interface Sample {
  command: string;
  output: string;
  exitCode: number;
  /** An empty folder for the files that the host would have written. */
  scratch: string;
}

/** Everything that Pith knows of one agent client. It holds formats, and no policy. */
export interface Host {
  title: string;
  /** The client's executable. */
  bin: string;
  /** The folder of the user's settings. */
  userFolder(env: Env, home: string): string;
  /** The folder of a project's settings, from the project's root. */
  projectFolder: string;
  /** The entry in the host's JSON settings: `hooks[event]` gets `{matcher, hooks: [{type, command, timeout}]}`. */
  hook?: { file: string; event: string; matcher: string; timeout: number };
  /** For a host that gives its model the replies of all its hooks: the id of the call that a payload is for. */
  twinKeyOf?(payload: Fields): string | undefined;
  /** Whether the hook, where Pith has no other way in, can replace the result of a call in a transcript. */
  hookReplaces?(call: { name: string; isError?: boolean | undefined }): boolean;
  /** Pith's own files, by path in the settings folder, from the hook's shell line. */
  files?(hook: string): Record<string, string>;
  /**
   * The program in `plugins/` that the host loads, and the path of its bundle in the settings folder. With `relay`,
   * a stand-in for the client loads it (`stand-in.ts`).
   */
  plugin?: { program: keyof typeof plugins; file: string };
  /** With a plugin: what the model calls its recovery tool, if it has one, and its shell, if it may lack one. */
  recovery?: { tool?: string; shells?: readonly string[] };
  /** Why its plugin may be shown no request, and why a request may bring only what is new. */
  whenBlind?: Obstacle;
  whenProviderKeepsHistory?: Obstacle;
  /** A script that the host starts each command through, if the `env` of its settings names it in `variable`. */
  shellPrefix?: { variable: string; file: string; text: string };
  /** What the user must still do before the host runs the hook. */
  trust: {
    user?: string;
    project?: string;
    /** The file of the user's folder, and the key in it, by which the host remembers that step for a hook. */
    record?(settings: string, group: number, index: number): { file: string; key: string };
  };
  /** The agent's shell sets its own PATH, so the hook's says nothing about it. */
  loginShell?: boolean;
  /** What this host cannot do. */
  limits: readonly string[];
  /** The reply to a hook's payload, or nothing to leave the result alone. May throw, with the same effect. */
  answer(payload: Fields, shrink: Shrink, env: Env): Promise<unknown>;
  /** The payload that the host would send for a sample. */
  payloadOf(sample: Sample): unknown;
  /** What the model reads after a reply to a shell command. */
  viewOf(reply: Fields): unknown;
}

/** Ends a hook that hangs. A healthy one takes a tenth of a second, and a few seconds on the largest spill file. */
export const TIMEOUT_SECONDS = 10;

/** Opens each file that `install` writes, and is how Pith knows its own. */
export const SIGNATURE = "Written by `pith install`";
