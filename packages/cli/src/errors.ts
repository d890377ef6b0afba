/** The command line is wrong. Exits with 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly code = "usage";
}

/** An error that was foreseen has a code. Node's own `ERR_…` codes mean a wrong call, which is a bug. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  if (typeof code !== "string") return undefined;
  if (code.startsWith("ERR_PARSE_ARGS")) return "usage";
  return code.startsWith("ERR_") ? undefined : code;
}
