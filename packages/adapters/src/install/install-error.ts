export type InstallErrorCode = "bad-settings" | "foreign-file" | "unsupported-platform";

/** Pith will not change a host's files. Nothing was written. */
export class InstallError extends Error {
  override readonly name = "InstallError";

  constructor(
    readonly code: InstallErrorCode,
    message: string,
  ) {
    super(message);
  }
}
