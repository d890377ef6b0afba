/** The operators whose result is a flag. What surrounds them never reaches their operands. */
import { type Truth, X } from "../bits/bits.js";
import { comparisons, not, reductions } from "../bits/operators.js";
import { type Span, through } from "../diagnostic.js";
import { common } from "../types.js";
import { flag, type Operand } from "./operand.js";
import type { Scope } from "./scope.js";

type Test = () => Truth;

/** The comparisons that reals allow. Strings allow the last two. */
const PLAIN: Record<string, <T>(a: T, b: T) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

export function bindNot(scope: Scope, a: Operand, span: Span): Operand {
  scope.needTruth(a);
  return flag(span, a.constant, () => {
    const run = scope.truth(a);
    return () => not(run());
  });
}

export function bindReduction(scope: Scope, operator: string, a: Operand, span: Span): Operand {
  scope.needIntegral(a);
  const reduce = reductions[operator]!;
  return flag(span, a.constant, () => {
    const context = scope.ownContext(a);
    const run = scope.bits(a, context);
    return () => reduce(context.math, run());
  });
}

/** `&&`, which a 0 decides, or `||`, which a 1 decides. */
function junction(decider: 0 | 1, left: Test, right: Test): Test {
  return () => {
    const a = left();
    if (a === decider) return a;
    const b = right();
    return b === decider || a !== X ? b : X;
  };
}

export function bindJunction(scope: Scope, operator: "&&" | "||", a: Operand, b: Operand): Operand {
  scope.needTruth(a);
  scope.needTruth(b);
  return flag(through(a.span, b.span), a.constant && b.constant, () =>
    junction(operator === "&&" ? 0 : 1, scope.truth(a), scope.truth(b)),
  );
}

function compareBits(scope: Scope, operator: string, a: Operand, b: Operand): Test {
  const { width, is_signed: signed } = common(a.type, b.type);
  const context = scope.context(width, signed, through(a.span, b.span));
  const { math } = context;
  const compare = comparisons[operator]!;
  const left = scope.bits(a, context);
  const right = scope.bits(b, context);
  return () => compare(math, left(), right(), signed);
}

export function bindComparison(scope: Scope, operator: string, a: Operand, b: Operand): Operand {
  const span = through(a.span, b.span);
  const holds = PLAIN[operator];
  const strings = a.type.kind === "string";
  if (operator !== "==" && operator !== "!=") {
    for (const operand of [a, b]) holds ? scope.needNumeric(operand) : scope.needIntegral(operand);
  } else if (strings !== (b.type.kind === "string")) {
    scope.fail("EQUALITY-TYPE", span, "a string can be compared only with a string");
  }

  return flag(span, a.constant && b.constant, () => {
    if (!strings && a.type.kind !== "real" && b.type.kind !== "real") return compareBits(scope, operator, a, b);
    const left = strings ? scope.string(a) : scope.real(a);
    const right = strings ? scope.string(b) : scope.real(b);
    return () => (holds!(left(), right()) ? 1 : 0);
  });
}

/** Each item is a value, or the two ends of a range. */
export function bindInside(scope: Scope, a: Operand, items: Operand[][], span: Span): Operand {
  return flag(span, false, () => {
    const tests = items.map(([low, high]) =>
      high
        ? junction(0, compareBits(scope, ">=", a, low!), compareBits(scope, "<=", a, high))
        : compareBits(scope, "==?", a, low!),
    );
    return () => {
      let outcome: Truth = 0;
      for (const test of tests) {
        const truth = test();
        if (truth === 1) return 1;
        if (truth === X) outcome = X;
      }
      return outcome;
    };
  });
}
