import { UsageError } from "./errors.js";

/** An option's value as a whole number of at least `least`. */
export function wholeNumber(option: string, text: string | undefined, least = 1): number | undefined {
  if (text === undefined) return undefined;
  if (!/^-?\d{1,15}$/.test(text) || Number(text) < least) {
    throw new UsageError(`--${option} takes a whole number${Number.isFinite(least) ? ` from ${least} up` : ""}`);
  }
  return Number(text);
}

export function oneOf<T extends string>(option: string, text: string | undefined, values: readonly T[]): T | undefined {
  if (text === undefined || values.includes(text as T)) return text as T | undefined;
  throw new UsageError(`--${option} takes one of ${values.join(", ")}`);
}
