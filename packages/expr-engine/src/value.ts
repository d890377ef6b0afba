import { bind } from "./bind/bind.js";
import type { Operand } from "./bind/operand.js";
import { Scope } from "./bind/scope.js";
import { formatBits, isKnown } from "./bits/bits.js";
import type { Host } from "./host.js";
import { parseValue } from "./syntax/parse.js";
import type { ExprType } from "./types.js";

export type Value =
  /** `integer` is the number that the bits stand for, or null if one is x or z. */
  | { kind: "integral"; bits: string; integer: bigint | null; label: string | null }
  | { kind: "real"; real: number }
  | { kind: "string"; string: string };

export interface BoundValue {
  readonly type: ExprType;
  evaluate(time: bigint): Value;
}

/** Parses a value expression and binds it to a host's signals. */
export function bindValue(source: string, host: Host): BoundValue {
  const scope = new Scope(source, host);
  const root = bind(scope, parseValue(source));
  const run = emitValue(scope, root);
  return {
    type: root.type,
    evaluate(time) {
      scope.begin(time);
      return run();
    },
  };
}

/** Like `bindValue`, for a numeric expression of which only the truth matters. An x is not true. */
export function bindCondition(source: string, host: Host): (time: bigint) => boolean {
  const scope = new Scope(source, host);
  const run = scope.truth(scope.needTruth(bind(scope, parseValue(source))));
  return (time) => {
    scope.begin(time);
    return run() === 1;
  };
}

function emitValue(scope: Scope, root: Operand): () => Value {
  if (root.type.kind === "real") {
    const real = scope.real(root);
    return () => ({ kind: "real", real: real() });
  }
  if (root.type.kind === "string") {
    const string = scope.string(root);
    return () => ({ kind: "string", string: string() });
  }
  const context = scope.ownContext(root);
  const run = scope.bits(root, context);
  const label = scope.label(root);
  return () => {
    const bits = run();
    const integer = isKnown(bits) ? BigInt(context.math.read(bits, context.signed)) : null;
    return { kind: "integral", bits: formatBits(context.math, bits), integer, label: label() };
  };
}
