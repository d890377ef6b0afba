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

/** Makes the control characters of a name or message visible, so that they cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}
