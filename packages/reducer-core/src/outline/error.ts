export type OutlineErrorCode = "unknown-language" | "parser-missing" | "unknown-symbol" | "too-large";

/** Why a file was not outlined. */
export class OutlineError extends Error {
  override readonly name = "OutlineError";

  constructor(
    readonly code: OutlineErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
