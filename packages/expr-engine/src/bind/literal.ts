import { arithmeticOf } from "../bits/arithmetic.js";
import { parseBits, resizer } from "../bits/bits.js";
import { errorAt } from "../diagnostic.js";
import type { IntegerLiteral, NodeOf } from "../syntax/ast.js";
import { namedTypes, vector } from "../types.js";
import type { Operand } from "./operand.js";
import type { Scope } from "./scope.js";

/** The digits of a literal as characters `0 1 x z`, before they are cut or padded to its width. */
function digitBits(source: string, { literal: { base, digits }, span }: NodeOf<"integer">): string {
  if (base === "b") return digits;
  if (base === "h") {
    return digits.replace(/./g, (digit) =>
      isUnknown(digit) ? digit.repeat(4) : Number.parseInt(digit, 16).toString(2).padStart(4, "0"),
    );
  }
  const refuse = (message: string): never => {
    throw errorAt(source, span, "EXPR-PARSE-LOGICAL-LITERAL", message, { layer: "semantic" });
  };
  if (/[xz]/.test(digits)) refuse("a decimal cannot hold x or z; use base b or h");
  const bits = BigInt(digits).toString(2);
  return bits.length > 128 ? refuse("a decimal must be below 2**128; use base b or h") : bits;
}

function isUnknown(digit: string | undefined): boolean {
  return digit === "x" || digit === "z";
}

function widthOf({ size, signed, base = "d" }: IntegerLiteral, bits: string): number {
  if (size !== undefined) return size;
  const needed = bits.replace(/^0+/, "").length;
  if (signed && base === "d") return Math.max(32, needed + 1);
  return needed <= 32 ? 32 : needed + Number(signed);
}

export function bindInteger(scope: Scope, node: NodeOf<"integer">): Operand {
  const { literal, span } = node;
  const digits = digitBits(scope.source, node);
  const width = widthOf(literal, digits);
  return {
    type: vector(width, literal.signed, literal.base === "b" || literal.base === "h"),
    span,
    constant: true,
    // It extends itself: once and for all, and by a rule of its own if it is unsized.
    contextual: true,
    emit({ math, signed }) {
      const text = digits.slice(-width).padStart(width, isUnknown(digits[0]) ? digits[0] : "0");
      const fills = literal.size === undefined && !literal.signed && isUnknown(text[0]);
      const own = arithmeticOf(width);
      const bits = resizer(own, math, signed || fills)(parseBits(own, text));
      return () => bits;
    },
  };
}

export function bindReal(scope: Scope, { value, span }: NodeOf<"real">): Operand {
  if (!Number.isFinite(value)) scope.fail("REAL-LITERAL", span, "this real is too large for a double");
  return { type: namedTypes.real, span, constant: false, emit: () => () => value };
}

export function bindString({ value, span }: NodeOf<"string">): Operand {
  return { type: namedTypes.string, span, constant: false, emit: () => () => value };
}
