import type { Span } from "../diagnostic.js";
import { isWidth } from "../syntax/lex.js";
import type { Operand } from "./operand.js";
import type { Scope } from "./scope.js";

/** The value of an operand that is a constant with no unknown bit. */
export function knownConstant(scope: Scope, operand: Operand): bigint | undefined {
  const value = operand.constant ? scope.whole(operand)() : undefined;
  return value === undefined ? undefined : BigInt(value);
}

export function needConstant(scope: Scope, operand: Operand): bigint {
  const value =
    knownConstant(scope, operand) ??
    scope.fail("CONST-REQUIRED", operand.span, "expected an integral constant with no x or z");
  if (BigInt.asIntN(64, value) !== value) scope.fail("CONST-RANGE", operand.span, "this constant is beyond 64 bits");
  return value;
}

export function needCount(scope: Scope, operand: Operand): bigint {
  const count = needConstant(scope, operand);
  return count >= 1n ? count : scope.fail("CONST-RANGE", operand.span, "a width or a count is at least 1");
}

export function needWidth(scope: Scope, width: number | bigint, span: Span): number {
  return isWidth(width) ? Number(width) : scope.fail("CONST-RANGE", span, "the result would have 2**32 bits or more");
}
