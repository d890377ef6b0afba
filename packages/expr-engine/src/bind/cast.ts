import { type Bits, identical, onesOf, parseBits, resizer } from "../bits/bits.js";
import type { CastTarget, NodeOf } from "../syntax/ast.js";
import { type ExprType, isIntegral, plain, sameType } from "../types.js";
import type { Context, Operand } from "./operand.js";
import { describe, type Scope } from "./scope.js";

export function bindCast(scope: Scope, { target, span }: NodeOf<"cast">, a: Operand): Operand {
  const type = targetType(scope, target, a.type);
  if ("signed" in target) {
    if (!isIntegral(a.type)) scope.fail("CAST-TARGET", span, `${describe(a.type)} has no sign to change`);
    return { type, span, constant: a.constant, emit: () => scope.bits(a, scope.ownContext(a)) };
  }
  if ((type.kind === "string") !== (a.type.kind === "string")) {
    scope.fail("CAST-TARGET", span, `${describe(a.type)} cannot be cast to ${describe(type)}`);
  }
  if (type.kind === "string") return { type, span, constant: false, emit: () => scope.string(a) };
  if (type.kind === "real") return { type, span, constant: false, emit: () => scope.real(a) };

  const cast: Operand = {
    type,
    span,
    constant: a.constant,
    emit: (own) => (a.type.kind === "real" ? fromReal(scope, a, own) : fromBits(scope, a, own, type.is_four_state)),
    emitLabel() {
      if (type.kind !== "enum_core") return () => null;
      const lookUp = labelOfBits(scope, cast);
      if (!sameType(a.type, type)) return lookUp;
      const own = scope.ownContext(cast);
      const [before, after, kept] = [scope.bits(a, own), scope.bits(cast, own), scope.label(a)];
      return () => (identical(before(), after()) ? kept() : lookUp());
    },
  };
  return cast;
}

function targetType(scope: Scope, target: CastTarget, source: ExprType): ExprType {
  if ("type" in target) return target.type;
  if ("signed" in target) return { ...plain(source), is_signed: target.signed };
  const { text, span } = target.typeOf;
  const { type } = scope.resolve(text, span);
  if (type.kind === "event") scope.fail("CAST-TARGET", span, "nothing can be cast to an event");
  if (type.kind === "enum_core" && typeof type.enum_type_id !== "string") {
    scope.fail("METADATA", span, `the enum type of '${text}' is not known`);
  }
  return type;
}

/** Halves go away from zero. */
export function roundReal(real: number): number {
  return Math.sign(real) * Math.round(Math.abs(real));
}

function fromReal(scope: Scope, a: Operand, { math }: Context): () => Bits {
  const real = scope.real(a);
  return () => math.wrap(roundReal(real()));
}

function fromBits(scope: Scope, a: Operand, { math }: Context, fourState: boolean): () => Bits {
  const context = scope.context(Math.max(a.type.width, math.width), a.type.is_signed, a.span);
  const run = scope.bits(a, context);
  const cut = resizer(context.math, math, false);
  return fourState ? () => cut(run()) : () => onesOf(math, cut(run()));
}

/** The first label of an enum operand's type that has exactly the operand's bits. */
export function labelOfBits(scope: Scope, operand: Operand): () => string | null {
  const context = scope.ownContext(operand);
  const run = scope.bits(operand, context);
  const labels = (operand.type.enum_labels ?? []).map(({ name, bits }) => ({
    name,
    bits: parseBits(context.math, bits),
  }));
  return () => {
    const bits = run();
    return labels.find((label) => identical(label.bits, bits))?.name ?? null;
  };
}
