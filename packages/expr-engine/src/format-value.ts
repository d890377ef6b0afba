import type { Value } from "./value.js";

export type Radix = "dec" | "hex" | "bin";

/** A value as a literal of the language. One with an x or a z is binary whatever the radix, and a lone bit is bare. */
export function formatValue(value: Value, radix: Radix = "dec"): string {
  if (value.kind === "string") return JSON.stringify(value.string);
  if (value.kind === "real") return Number.isSafeInteger(value.real) ? value.real.toFixed(1) : String(value.real);
  const { bits, integer, label } = value;
  if (label !== null) return label;
  if (integer !== null && radix === "dec") return String(integer);
  if (bits.length === 1) return bits;
  if (integer === null || radix === "bin") return `${bits.length}'b${bits}`;
  const digits = BigInt.asUintN(bits.length, integer).toString(16);
  return `${bits.length}'h${digits.padStart(Math.ceil(bits.length / 4), "0")}`;
}
