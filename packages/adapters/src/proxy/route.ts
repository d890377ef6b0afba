/** What each agent's way of being sent through a proxy takes and gives. */
import type { IncomingMessage } from "node:http";
import type { Env } from "../hosts/host.js";
import type { Refusal } from "./refusals.js";

export interface Agent {
  /** The command line up to the agent's own name, and what follows that. */
  command: readonly string[];
  args: readonly string[];
  env: Env;
  cwd: string;
  /** Its standard input is a terminal. */
  hasTerminal?: boolean | undefined;
  /** Replaces the agent's own base URLs. */
  upstream?: string | undefined;
}

/** What to add to an agent's environment, or to its arguments right after its name. */
export interface Launch {
  env?: Record<string, string>;
  args?: string[];
}

export interface Route {
  upstream: string;
  /** `proxy` is the address of a proxy in front of `upstream`. */
  through(proxy: string): Launch;
  /** Why a request must not go to `upstream`, if it must not. */
  screen?: ((request: IncomingMessage) => Refusal | undefined) | undefined;
  /** What the user gives up by this route. */
  notice?: string | undefined;
}
