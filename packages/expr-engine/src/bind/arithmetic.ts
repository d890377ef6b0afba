/** The operators whose result is a number. They compute in the context that surrounds them. */
import { allX } from "../bits/bits.js";
import { arithmetic, type Binary, bitwise, type Counted, invert, power, shifts } from "../bits/operators.js";
import { type Span, through } from "../diagnostic.js";
import { common, type ExprType, namedTypes, plain } from "../types.js";
import type { Operand } from "./operand.js";
import type { Scope } from "./scope.js";
import { finite } from "./signal.js";

const REAL: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "**": (a, b) => a ** b,
};

/** `+a`, `-a` and `~a`. */
export function bindPrefix(scope: Scope, operator: string, a: Operand, span: Span): Operand {
  if (operator === "~") scope.needIntegral(a);
  else scope.needNumeric(a);
  return {
    type: plain(a.type),
    span,
    constant: a.constant,
    contextual: true,
    emit(context) {
      if (a.type.kind === "real") {
        const real = scope.real(a);
        return operator === "-" ? () => -real() : real;
      }
      const { math, signed } = context;
      const run = scope.bits(a, context);
      if (operator === "-") return () => arithmetic["-"]!(math, math.zero, run(), signed);
      return operator === "~" ? () => invert(math, run()) : run;
    },
  };
}

export function bindArithmetic(scope: Scope, operator: string, a: Operand, b: Operand): Operand {
  const real = REAL[operator];
  for (const operand of [a, b]) {
    if (real || operator === "%") scope.needNumeric(operand);
    if (!real) scope.needIntegral(operand);
  }
  const result = (type: ExprType, emit: Operand["emit"]): Operand => {
    return { type, span: through(a.span, b.span), constant: a.constant && b.constant, contextual: true, emit };
  };

  if (real && (a.type.kind === "real" || b.type.kind === "real")) {
    return result(namedTypes.real, () => {
      const left = scope.real(a);
      const right = scope.real(b);
      return () => finite(real(left(), right()));
    });
  }

  const counted: Counted | undefined = operator === "**" ? power : shifts[operator];
  if (counted) {
    return result(plain(a.type), (context) => {
      const { math, signed } = context;
      const left = scope.bits(a, context);
      const right = scope.whole(b, counted === power && b.type.is_signed);
      return () => {
        const bits = left();
        const count = right();
        return count === undefined ? allX(math) : counted(math, bits, count, signed);
      };
    });
  }

  const apply: Binary = arithmetic[operator] ?? bitwise[operator]!;
  return result(common(a.type, b.type), (context) => {
    const { math, signed } = context;
    const left = scope.bits(a, context);
    const right = scope.bits(b, context);
    return () => apply(math, left(), right(), signed);
  });
}
