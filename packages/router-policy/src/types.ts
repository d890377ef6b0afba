import type { Store } from "@pith/ccr-cache";
import type { Config, Profile, Rule, ShellPolicy, ToolExecution } from "@pith/fixture-schema";
import type { Limits, Lines, Plan, ReduceContext, StretchReducer } from "@pith/reducer-core";
import type { OwnReducer } from "./own-draft.js";

/** Settings that one call may override. */
export interface Settings {
  /** Default `full`. */
  profile?: Profile;
  /** Default `skip-file-content`, which keeps reads exact. */
  shellPolicy?: ShellPolicy;
  /** The tokens past which unrecognised lines are folded too, least informative first. Failures may exceed it. */
  budget?: number;
  /** The tokens that a view must save to leave anything out, unless your own rule or limit asks for that. Default 500. */
  minSaving?: number;
  /** A hard cap on the view's length, footer included, for a host that would otherwise cut it. Default 80,000. */
  maxChars?: number;
  /** A hard cap on the view's lines, footer included. */
  maxLines?: number;
  /** How the footer tells the model to fetch: a command that takes `show ID`, or a tool's name. Default: `pith`. */
  recovery?: { command: string } | { tool: string };
}

export interface CompactorOptions extends Settings {
  store: Store;
  /** Rules on top of the built-in ones. A later rule replaces an earlier one with the same id. */
  rules?: readonly Rule[];
  /** An expression over facts of the execution. Where it does not hold, the output passes untouched. */
  when?: string;
  /** Your own reducers. They run after the rules, and the built-in ones get what they leave. */
  reducers?: ReadonlyArray<OwnReducer | StretchReducer>;
  /** The first that gives a valid plan is used in place of all reducers, as a plugin is. */
  planners?: readonly Planner[];
  /** Told of each fault for which an output was passed on, or a planner or reducer passed over. */
  onError?: (error: Error) => void;
  /** In a conversation, also fold the unchanged parts of a file that is read again. Default false. */
  foldRereads?: boolean;
  /** In a history, replace what the agent has finished with by digests, in batches that pay. Default true. */
  retireOldResults?: boolean;
  /** Prices and windows by model name, over those that Pith knows. */
  models?: Config["models"];
  /** The tokens that the context holds, whatever the model. */
  contextWindow?: number;
}

/** A run of a tool, whose output may also be named `output`, or just the output. */
export type Input = (ToolExecution & { output?: string | undefined }) | string;

export interface Planner {
  id: string;
  /** Resolves to nothing, or rejects, to leave the output to the others. The plan may only show and fold. */
  plan(lines: Lines, context: ReduceContext, input: ToolExecution): Promise<Plan | undefined>;
}

export interface CompactOptions extends Settings {
  /** What the agent is looking for, in its own words. Over budget, the records that share its rare words stay first. */
  intent?: string;
  /** What the host can carry, footer included. They hold beside `maxChars` and `maxLines`. */
  limits?: Limits;
  /** The bytes that the text was decoded from. They are what is stored, so that invalid UTF-8 comes back unchanged. */
  bytes?: Uint8Array;
  /** The caller knows that this is a file read: it comes back exact or, on request, as an outline. */
  read?: "exact" | { outline: { path: string; symbols?: readonly string[] } };
}

/** Why an output passed untouched. */
export type PassReason =
  | "profile-off"
  | "small"
  | "read"
  | "recovery"
  | "shell-policy"
  | "when"
  | "already-compacted"
  | "already-retired"
  | "binary"
  | "too-large"
  | "no-saving"
  | "cannot-fetch"
  | "store-failed"
  | "fault";

/** What was done, or why not. It holds no output and no argument, so it is safe to log. */
export interface Report {
  /** Absent when the view differs from the original. */
  passed?: PassReason;
  /** The family of the rule or reducer that did most, or `generic`. */
  family: string;
  /** The ids of the rules and reducers that applied. */
  applied: string[];
  /** The rules, plugins, planners and reducers of your own that failed and were passed over, each with the cause. */
  passedOver?: string[];
  /** The name of the main program, without folder or arguments. It may be absent for a small output. */
  program?: string;
  /** Estimates. */
  originalTokens: number;
  viewTokens: number;
}

interface ViewParts {
  /** What the model reads: the body, then the footer. */
  text: string;
  body: string;
  /** The spans behind the body. Absent when the output passed untouched. */
  plan?: Plan;
  report: Report;
}

/** A view that leaves nothing out, and so has no footer. */
export interface WholeView extends ViewParts {
  footer: "";
  id?: undefined;
}

/** A view that may leave something out. It cannot be built without the id of its stored original. */
export interface MarkedView extends ViewParts {
  /** One line on how to fetch what was folded. */
  footer: string;
  id: string;
}

export type Compaction = WholeView | MarkedView;

export interface Conversation<Given = Input> {
  /** Like `Compactor.compact`, and also folds what this conversation has already shown. */
  compact(input: Given, options?: CompactOptions): Promise<Compaction>;
  /** Call it when earlier results leave the model's context, as when the host compacts its history. */
  forget(): void;
}
