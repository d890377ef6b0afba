/** The four-state rules of IEEE 1800's integral operators. Operands arrive at the width of `math`. */
import { ExprError } from "../diagnostic.js";
import { limits } from "../limits.js";
import type { Arithmetic, Word } from "./arithmetic.js";
import {
  allX,
  type Bits,
  identical,
  isKnown,
  mapPlanes,
  onesOf,
  type Truth,
  unknownPlane,
  valuePlane,
  withX,
  X,
  zerosOf,
} from "./bits.js";

export type Binary<Result = Bits> = (math: Arithmetic, a: Bits, b: Bits, signed: boolean) => Result;

export function truthOf(math: Arithmetic, a: Bits): Truth {
  if (onesOf(math, a)) return 1;
  return isKnown(a) ? 0 : X;
}

export function not(a: Truth): Truth {
  return a === X ? X : a ? 0 : 1;
}

export function invert(math: Arithmetic, a: Bits): Bits {
  return isKnown(a) ? math.not(a) : withX(math, math.not(a.value), a.unknown);
}

/** A value of which these positions are known, and the rest is x. */
function decided(math: Arithmetic, ones: Word, zeros: Word): Bits {
  return withX(math, ones, math.not(math.or(ones, zeros)));
}

function eitherUnknown(math: Arithmetic, a: Bits, b: Bits): Word {
  return math.or(unknownPlane(math, a), unknownPlane(math, b));
}

const xor: Binary = (math, a, b) => withX(math, math.xor(valuePlane(a), valuePlane(b)), eitherUnknown(math, a, b));
const xnor: Binary = (math, a, b, signed) => invert(math, xor(math, a, b, signed));

export const bitwise: Record<string, Binary> = {
  "&": (math, a, b) =>
    decided(math, math.and(onesOf(math, a), onesOf(math, b)), math.or(zerosOf(math, a), zerosOf(math, b))),
  "|": (math, a, b) =>
    decided(math, math.or(onesOf(math, a), onesOf(math, b)), math.and(zerosOf(math, a), zerosOf(math, b))),
  "^": xor,
  "~^": xnor,
  "^~": xnor,
};

/** The arms of `?:` under an unknown condition: what they agree on. */
export function merge(math: Arithmetic, a: Bits, b: Bits): Bits {
  return decided(math, math.and(onesOf(math, a), onesOf(math, b)), math.and(zerosOf(math, a), zerosOf(math, b)));
}

export const arithmetic: Record<string, Binary> = {
  "+": (math, a, b) => (isKnown(a) && isKnown(b) ? math.add(a, b) : allX(math)),
  "-": (math, a, b) => (isKnown(a) && isKnown(b) ? math.subtract(a, b) : allX(math)),
  "*": (math, a, b) => (isKnown(a) && isKnown(b) ? math.multiply(a, b) : allX(math)),
  "/": (math, a, b, signed) => (isKnown(a) && isKnown(b) && b ? math.divide(a, b, signed) : allX(math)),
  "%": (math, a, b, signed) => (isKnown(a) && isKnown(b) && b ? math.remainder(a, b, signed) : allX(math)),
};

/** An operator whose right side is a known number that has a width of its own. */
export type Counted = (math: Arithmetic, a: Bits, count: number | bigint, signed: boolean) => Bits;

const shiftLeft: Counted = (math, a, count) => mapPlanes(a, (plane) => math.shiftLeft(plane, Number(count)));
const shiftRight: Counted = (math, a, count, signed) =>
  mapPlanes(a, (plane) => math.shiftRight(plane, Number(count), signed));

export const shifts: Record<string, Counted> = {
  "<<": shiftLeft,
  "<<<": shiftLeft,
  ">>": (math, a, count) => shiftRight(math, a, count, false),
  ">>>": shiftRight,
};

export const power: Counted = (math, a, count, signed) => {
  if (!isKnown(a)) return allX(math);
  let exponent = BigInt(count);
  if (exponent < 0n) {
    if (a === math.zero) return allX(math);
    if (a !== math.one && !(signed && a === math.ones)) return math.zero;
    exponent = -exponent;
  }
  // Repeated squaring. Modulo 2^width, any base has become 0 or 1 after `width` squarings.
  let result = math.one;
  for (let base = a, work = 0; exponent && base !== math.one; exponent >>= 1n, work += math.width) {
    if (base === math.zero) return base;
    if (work > limits.powerWork) throw new ExprError("EXPR-RUNTIME-LIMIT", "this exponent is too large at this width");
    if (exponent & 1n) result = math.multiply(result, base);
    base = math.multiply(base, base);
  }
  return result;
};

/** Equality on the positions outside `ignored`. */
function equalBut(math: Arithmetic, a: Bits, b: Bits, ignored: Word): Truth {
  const unknown = eitherUnknown(math, a, b);
  if (math.and(math.xor(valuePlane(a), valuePlane(b)), math.not(unknown))) return 0;
  return unknown === ignored ? 1 : X;
}

const equal: Binary<Truth> = (math, a, b) => {
  if (isKnown(a) && isKnown(b)) return a === b ? 1 : 0;
  return equalBut(math, a, b, math.zero);
};
const matches: Binary<Truth> = (math, a, b) => equalBut(math, a, b, unknownPlane(math, b));
const less: Binary<Truth> = (math, a, b, signed) => {
  if (isKnown(a) && isKnown(b)) return math.less(a, b, signed) ? 1 : 0;
  return X;
};

export const comparisons: Record<string, Binary<Truth>> = {
  "<": less,
  ">": (math, a, b, signed) => less(math, b, a, signed),
  "<=": (math, a, b, signed) => not(less(math, b, a, signed)),
  ">=": (math, a, b, signed) => not(less(math, a, b, signed)),
  "==": equal,
  "!=": (math, a, b, signed) => not(equal(math, a, b, signed)),
  "===": (_, a, b) => (identical(a, b) ? 1 : 0),
  "!==": (_, a, b) => (identical(a, b) ? 0 : 1),
  "==?": matches,
  "!=?": (math, a, b, signed) => not(matches(math, a, b, signed)),
};

type Reduction = (math: Arithmetic, a: Bits) => Truth;

const anyZero: Reduction = (math, a) => truthOf(math, invert(math, a));
const parity: Reduction = (math, a) => {
  if (!isKnown(a)) return X;
  // Folding the upper half onto the lower keeps the parity.
  let folded = a;
  for (let half = 1; half < math.width; half *= 2) folded = math.xor(folded, math.shiftRight(folded, half, false));
  return math.and(folded, math.one) ? 1 : 0;
};

export const reductions: Record<string, Reduction> = {
  "&": (math, a) => not(anyZero(math, a)),
  "~&": anyZero,
  "|": truthOf,
  "~|": (math, a) => not(truthOf(math, a)),
  "^": parity,
  "~^": (math, a) => not(parity(math, a)),
  "^~": (math, a) => not(parity(math, a)),
};
