import type { Obstacle } from "../hosts/obstacle.js";

/** `no-login` passes by itself, once the user logs in. With `not-allowed`, the agent is to run without a proxy. */
export type ProxyErrorCode = "bad-upstream" | "cannot-listen" | "agent-config" | "no-login" | "not-allowed";

/** Why a proxy could not start. The message never holds a key. */
export class ProxyError extends Error {
  override readonly name = "ProxyError";
  readonly obstacle: Obstacle;

  constructor(
    readonly code: ProxyErrorCode,
    cause: string,
    remedy?: string,
  ) {
    super(remedy ? `${cause}; ${remedy}` : cause);
    this.obstacle = { stops: "plugin", cause, remedy };
  }
}
