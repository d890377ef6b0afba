/**
 * Four-state values. One whose bits are all 0 or 1 is a bare `Word`, so the usual case allocates nothing. One with an x
 * or a z is two planes, in the encoding of Verilog's VPI. Whatever only moves bits is applied to each plane alike.
 */
import type { Arithmetic, Word } from "./arithmetic.js";

/** Where `unknown` is set, a set `value` is x and a clear one is z. `unknown` is never zero. */
export interface Planes {
  readonly value: Word;
  readonly unknown: Word;
}

export type Bits = Word | Planes;

export const X: Planes = { value: 1, unknown: 1 };

/** One bit of three states. */
export type Truth = 0 | 1 | typeof X;

export function isKnown(bits: Bits): bits is Word {
  return typeof bits !== "object";
}

export function planes(value: Word, unknown: Word): Bits {
  return unknown ? { value, unknown } : value;
}

export function valuePlane(bits: Bits): Word {
  return isKnown(bits) ? bits : bits.value;
}

export function unknownPlane(math: Arithmetic, bits: Bits): Word {
  return isKnown(bits) ? math.zero : bits.unknown;
}

export function mapPlanes(bits: Bits, move: (plane: Word) => Word): Bits {
  return isKnown(bits) ? move(bits) : planes(move(bits.value), move(bits.unknown));
}

export function allX({ ones }: Arithmetic): Planes {
  return { value: ones, unknown: ones };
}

/** `value`, with x wherever `mask` is set. */
export function withX(math: Arithmetic, value: Word, mask: Word): Bits {
  return planes(math.or(value, mask), mask);
}

/** The positions that hold a 1. It is also the value with its unknowns cleared. */
export function onesOf(math: Arithmetic, bits: Bits): Word {
  return isKnown(bits) ? bits : math.and(bits.value, math.not(bits.unknown));
}

/** The positions that hold a 0. */
export function zerosOf(math: Arithmetic, bits: Bits): Word {
  return math.not(isKnown(bits) ? bits : math.or(bits.value, bits.unknown));
}

export function identical(a: Bits, b: Bits): boolean {
  return isKnown(a) || isKnown(b) ? a === b : a.value === b.value && a.unknown === b.unknown;
}

/** Cuts or extends to another width. A signed extension repeats the top bit, even an x or a z. */
export function resizer(from: Arithmetic, to: Arithmetic, signed: boolean): (bits: Bits) => Bits {
  const move = (plane: Word): Word => to.wrap(from.read(plane, signed));
  return (bits) => mapPlanes(bits, move);
}

/** Reads characters, MSB first. Case is ignored, and any but `0 1 z` is x. */
export function parseBits(math: Arithmetic, text: string): Bits {
  const plane = (digits: string): Word =>
    math.wrap(math.width <= 32 ? Number.parseInt(digits, 2) : BigInt(`0b0${digits}`));
  if (!/[^01]/.test(text)) return plane(text);
  const value = text.replace(/z/gi, "0").replace(/[^0]/g, "1");
  return planes(plane(value), plane(text.replaceAll("1", "0").replace(/[^0]/g, "1")));
}

export function formatBits(math: Arithmetic, bits: Bits): string {
  const digits = (plane: Word): string => math.read(plane, false).toString(2).padStart(math.width, "0");
  if (isKnown(bits)) return digits(bits);
  const unknown = digits(bits.unknown);
  return digits(bits.value).replace(/./g, (digit, at: number) => (unknown[at] === "0" ? digit : "zx"[Number(digit)]!));
}
