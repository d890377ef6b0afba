import { type Truth, X } from "../bits/bits.js";
import { merge } from "../bits/operators.js";
import { ExprError, through } from "../diagnostic.js";
import { common, type ExprType, namedTypes } from "../types.js";
import { labelOfBits } from "./cast.js";
import type { Operand } from "./operand.js";
import type { Scope } from "./scope.js";

export function bindConditional(scope: Scope, condition: Operand, a: Operand, b: Operand): Operand {
  if ((a.type.kind === "string") !== (b.type.kind === "string")) {
    scope.fail("CONDITIONAL-TYPE", through(a.span, b.span), "if one arm is a string, the other must be too");
  }
  const type = armsType(a.type, b.type);
  const conditional: Operand = {
    type,
    span: through(condition.span, b.span),
    constant: condition.constant && a.constant && b.constant,
    contextual: true,
    emit(context) {
      const test = scope.truth(condition);
      if (type.kind === "string") return choose(test, scope.string(a), scope.string(b), agreed);
      if (type.kind === "real") return choose(test, scope.real(a), scope.real(b), agreed);
      return choose(test, scope.bits(a, context), scope.bits(b, context), (x, y) => merge(context.math, x, y));
    },
    emitLabel() {
      if (type.kind !== "enum_core") return () => null;
      return choose(scope.truth(condition), scope.label(a), scope.label(b), labelOfBits(scope, conditional));
    },
  };
  return conditional;
}

function armsType(a: ExprType, b: ExprType): ExprType {
  if (a.kind === "string") return a;
  if (a.kind === "real" || b.kind === "real") return namedTypes.real;
  const enums = a.kind === "enum_core" && b.kind === "enum_core" && a.width === b.width;
  return enums && typeof a.enum_type_id === "string" && a.enum_type_id === b.enum_type_id ? a : common(a, b);
}

function choose<T>(test: () => Truth, a: () => T, b: () => T, both: (a: T, b: T) => T): () => T {
  return () => {
    const truth = test();
    if (truth === X) return both(a(), b());
    return truth ? a() : b();
  };
}

function agreed<T>(a: T, b: T): T {
  if (a === b) return a;
  throw new ExprError("EXPR-RUNTIME-CONDITIONAL-UNKNOWN", "the condition is x, and the two arms differ");
}
