import { HarnessError } from "../errors.js";

export function oneOf<T extends string>(option: string, value: string, allowed: readonly T[]): T {
  if (allowed.includes(value as T)) return value as T;
  throw new HarnessError("usage", `--${option} must be one of ${allowed.join(", ")}`);
}

export function positive(option: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new HarnessError("usage", `--${option} must be a whole number from 1 to 999999999`);
}
