/** A value that does not fit its format. The message names the place and the cause, and never quotes a value. */
export class FormatError extends Error {
  override readonly name = "FormatError";
  readonly code = "invalid-format";

  constructor(
    /** The file or stream that the value came from. */
    readonly source: string,
    /** Where in the value, as in `match.argv0[2]`. Empty for the value itself. */
    readonly path: string,
    readonly problem: string,
  ) {
    super(`${source}: ${path ? `${path}: ` : ""}${problem}`);
  }
}

/** Writes a list of keys and indexes as `a.b[2]`. */
export function formatPath(keys: readonly PropertyKey[]): string {
  return keys
    .map((key, at) => (/^\d+$/.test(String(key)) ? `[${String(key)}]` : `${at ? "." : ""}${String(key)}`))
    .join("");
}
