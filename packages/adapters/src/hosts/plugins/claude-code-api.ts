/** The part of Claude Code's API for mods that Pith's uses. */
import type { Fields } from "../../json-value.js";

/** What a hook gets as `$`. Every call of it costs a millisecond or more. */
export interface Engine {
  clock: { after(ms: number, fire: () => void): unknown };
  env: { get(name: string): Promise<string | undefined>; set(name: string, value: string): Promise<unknown> };
  process: {
    open(options: { argv: string[] }): Promise<{ token: Token }>;
    send(message: { token: Token; text: string }): Promise<unknown>;
    read(child: { token: Token }): Promise<{ exit?: unknown; stream?: "stdout" | "stderr"; text?: string }>;
    close(child: { token: Token }): Promise<unknown>;
  };
  tool: { register(tool: Fields): Promise<unknown> };
  ui: { status(text: string): unknown };
}

/** Names a child process. */
export type Token = unknown;

export interface Fetch {
  url: string;
  init?: { body?: unknown; headers?: Record<string, string> };
}

/** With the tool's arguments beside these. */
export interface ToolCall {
  tool: string;
  tool_use_id: string;
}

interface Block {
  type: string;
  tool_use_id: string;
  content?: unknown;
}

interface Settings {
  hooks?: { PostToolUse?: { hooks: { command?: string }[] }[] };
}

/** Each event, and what its hooks resolve to. */
interface Events {
  "session.start": [Fields, unknown];
  "settings.read": [{ source?: string }, { value?: Settings }];
  "http.fetch": [Fetch, { value?: { status: number } }];
  "classic.PostToolUse": [{ tool_response?: Fields }, { updatedToolOutput?: unknown } | undefined];
  "classic.PostToolUseFailure": [
    { tool_name: string; tool_input: Fields; tool_use_id: string; error: string },
    unknown,
  ];
  "tool.call": [ToolCall, { result?: unknown; text?: string; isError?: boolean }];
  "session.append": [{ message?: { content?: Block[] | string } }, unknown];
}

export type Hook<Name extends keyof Events> = (
  $: Engine,
  event: Events[Name][0],
  next: ((event: Events[Name][0]) => Promise<Events[Name][1]>) & { origin: { plugin: string } },
) => Promise<Events[Name][1]>;

export interface StepCounts {
  input_tokens: number;
  output_tokens: number;
  cache_read_input_tokens: number;
  cache_creation_input_tokens: number;
  /** The part of those written that is kept for an hour. */
  ephemeral_1h_input_tokens?: number;
}

type Step = { agentId?: string };
type Reply = AsyncGenerator<unknown, { usage: StepCounts | null }>;

export interface On {
  (name: "turn.step", hook: ($: Engine, event: Step, next: (event: Step) => Reply) => Reply): void;
  <Name extends keyof Events>(name: Name, hook: Hook<Name>): void;
  /** An event that the matcher turns down does not cross into the mod, which saves a millisecond. */
  <Name extends keyof Events>(name: Name, matcher: Fields, hook: Hook<Name>): void;
}
