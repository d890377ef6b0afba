/**
 * Two's complement arithmetic at one width, on machine integers up to 32 bits and on `bigint` above. The operators are
 * written once against this interface, and the binder picks the implementation.
 */

/** The bits of a value, with zeros above its width. At 32 bits it is a signed number, which V8 need not allocate. */
export type Word = number | bigint;

export interface Arithmetic {
  readonly width: number;
  readonly zero: Word;
  readonly one: Word;
  readonly ones: Word;
  /** A whole number, wrapped to the width. */
  wrap(value: number | bigint): Word;
  /** The number that the bits stand for. */
  read(a: Word, signed: boolean): number | bigint;
  and(a: Word, b: Word): Word;
  or(a: Word, b: Word): Word;
  xor(a: Word, b: Word): Word;
  not(a: Word): Word;
  add(a: Word, b: Word): Word;
  subtract(a: Word, b: Word): Word;
  multiply(a: Word, b: Word): Word;
  divide(a: Word, b: Word, signed: boolean): Word;
  remainder(a: Word, b: Word, signed: boolean): Word;
  shiftLeft(a: Word, count: number): Word;
  shiftRight(a: Word, count: number, signed: boolean): Word;
  less(a: Word, b: Word, signed: boolean): boolean;
}

export function arithmeticOf(width: number): Arithmetic {
  return width <= 32 ? new Narrow(width) : new Wide(width);
}

class Narrow implements Arithmetic {
  readonly zero = 0;
  readonly one = 1;
  readonly ones: number;
  private readonly spare: number;

  constructor(readonly width: number) {
    this.spare = 32 - width;
    this.ones = (-1 >>> this.spare) | 0;
  }

  wrap(value: number | bigint): number {
    return (typeof value === "number" ? value : Number(BigInt.asIntN(32, value))) & this.ones;
  }
  read(a: number, signed: boolean): number {
    return signed ? (a << this.spare) >> this.spare : a >>> 0;
  }
  and(a: number, b: number): number {
    return a & b;
  }
  or(a: number, b: number): number {
    return a | b;
  }
  xor(a: number, b: number): number {
    return a ^ b;
  }
  not(a: number): number {
    return a ^ this.ones;
  }
  add(a: number, b: number): number {
    return (a + b) & this.ones;
  }
  subtract(a: number, b: number): number {
    return (a - b) & this.ones;
  }
  multiply(a: number, b: number): number {
    return Math.imul(a, b) & this.ones;
  }
  divide(a: number, b: number, signed: boolean): number {
    return (this.read(a, signed) / this.read(b, signed)) & this.ones;
  }
  remainder(a: number, b: number, signed: boolean): number {
    return (this.read(a, signed) % this.read(b, signed)) & this.ones;
  }
  shiftLeft(a: number, count: number): number {
    return count > 31 ? 0 : (a << count) & this.ones;
  }
  shiftRight(a: number, count: number, signed: boolean): number {
    if (signed) return (this.read(a, true) >> Math.min(count, 31)) & this.ones;
    return count > 31 ? 0 : (a >>> count) | 0;
  }
  less(a: number, b: number, signed: boolean): boolean {
    return signed ? a << this.spare < b << this.spare : a >>> 0 < b >>> 0;
  }
}

class Wide implements Arithmetic {
  readonly zero = 0n;
  readonly one = 1n;

  constructor(readonly width: number) {}

  /** Not kept: an expression has an arithmetic for each of its nodes, and a mask may be a megabit. */
  get ones(): bigint {
    return this.wrap(-1n);
  }
  wrap(value: number | bigint): bigint {
    return BigInt.asUintN(this.width, BigInt(value));
  }
  read(a: bigint, signed: boolean): bigint {
    return signed ? BigInt.asIntN(this.width, a) : a;
  }
  and(a: bigint, b: bigint): bigint {
    return a & b;
  }
  or(a: bigint, b: bigint): bigint {
    return a | b;
  }
  xor(a: bigint, b: bigint): bigint {
    return a ^ b;
  }
  not(a: bigint): bigint {
    return this.wrap(~a);
  }
  add(a: bigint, b: bigint): bigint {
    return this.wrap(a + b);
  }
  subtract(a: bigint, b: bigint): bigint {
    return this.wrap(a - b);
  }
  multiply(a: bigint, b: bigint): bigint {
    return this.wrap(a * b);
  }
  divide(a: bigint, b: bigint, signed: boolean): bigint {
    return this.wrap(this.read(a, signed) / this.read(b, signed));
  }
  remainder(a: bigint, b: bigint, signed: boolean): bigint {
    return this.wrap(this.read(a, signed) % this.read(b, signed));
  }
  shiftLeft(a: bigint, count: number): bigint {
    return count >= this.width ? 0n : this.wrap(a << BigInt(count));
  }
  shiftRight(a: bigint, count: number, signed: boolean): bigint {
    return this.wrap(this.read(a, signed) >> BigInt(Math.min(count, this.width)));
  }
  less(a: bigint, b: bigint, signed: boolean): boolean {
    return this.read(a, signed) < this.read(b, signed);
  }
}
