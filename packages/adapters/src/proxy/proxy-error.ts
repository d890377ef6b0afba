export type ProxyErrorCode = "bad-upstream" | "cannot-listen" | "agent-config";

/** Why a proxy could not start. The message never holds a key. */
export class ProxyError extends Error {
  override readonly name = "ProxyError";

  constructor(
    readonly code: ProxyErrorCode,
    message: string,
  ) {
    super(message);
  }
}
