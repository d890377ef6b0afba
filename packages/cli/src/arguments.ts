import { UsageError } from "./errors.js";

/** An option's value as a whole number from `least` to `most`. */
export function wholeNumber(option: string, text: string | undefined, least = 1, most = Infinity): number | undefined {
  if (text === undefined) return undefined;
  if (/^-?\d{1,15}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = Number.isFinite(least) ? ` from ${least} ${Number.isFinite(most) ? `to ${most}` : "up"}` : "";
  throw new UsageError(`--${option} takes a whole number${range}`);
}

export function oneOf<T extends string>(option: string, text: string | undefined, values: readonly T[]): T | undefined {
  if (text === undefined || values.includes(text as T)) return text as T | undefined;
  throw new UsageError(`--${option} takes one of ${values.join(", ")}`);
}

/** Ties each of these options to the word after it, which `parseArgs` refuses if it begins with a dash. */
export function withValues(args: readonly string[], options: readonly string[]): string[] {
  const tied: string[] = [];
  for (let at = 0; at < args.length; at++) {
    tied.push(options.includes(args[at]!) && at + 1 < args.length ? `${args[at]}=${args[++at]}` : args[at]!);
  }
  return tied;
}
