import type { output, ZodType } from "zod";
import { FormatError, formatPath } from "./format-error.js";

/** Checks a value against a zod schema, cross-field rules included, and throws a `FormatError` for its first fault. */
export function parseWith<S extends ZodType>(schema: S, value: unknown, source: string): output<S> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  const problem = issue.code === "unrecognized_keys" ? `unknown key ${JSON.stringify(issue.keys[0])}` : issue.message;
  throw new FormatError(source, formatPath(issue.path), problem);
}
