export type StoreErrorCode =
  | "malformed-id"
  | "unknown-id"
  | "expired"
  | "corrupt"
  | "too-large"
  | "unavailable"
  | "bad-range"
  | "bad-pattern"
  | "slow-pattern";

/** A store could not keep or give back an original. The message never quotes one. */
export class StoreError extends Error {
  override readonly name = "StoreError";

  constructor(
    readonly code: StoreErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function unknownId(id: string): StoreError {
  return new StoreError("unknown-id", `${id} is not in the store: it is mistyped, or has expired or been removed`);
}

export function corrupt(id: string): StoreError {
  return new StoreError("corrupt", `${id} is damaged in the store; run the command again`);
}

export function tooLarge(limit: number): StoreError {
  return new StoreError("too-large", `the original is larger than the store's limit of ${Math.floor(limit)} bytes`);
}
