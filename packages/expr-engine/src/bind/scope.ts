import { arithmeticOf } from "../bits/arithmetic.js";
import { type Bits, isKnown, resizer, type Truth } from "../bits/bits.js";
import { truthOf } from "../bits/operators.js";
import { type ErrorDetails, ExprError, errorAt, type Span } from "../diagnostic.js";
import type { Host } from "../host.js";
import { limits } from "../limits.js";
import { type ExprType, isIntegral } from "../types.js";
import type { Context, Operand } from "./operand.js";
import { type Clock, finite, Signal } from "./signal.js";

/** What the nodes of one expression share: its signals, its checks, and the conversions between operands. */
export class Scope {
  readonly clock: Clock = { time: 0n, tick: 0 };
  private readonly signals = new Map<unknown, Signal>();
  private closures = 0;

  constructor(
    readonly source: string,
    private readonly host: Host,
  ) {}

  /** Starts an evaluation. */
  begin(time: bigint): void {
    this.clock.time = time;
    this.clock.tick++;
  }

  signal(handle: unknown): Signal {
    let signal = this.signals.get(handle);
    if (!signal) {
      signal = new Signal(this.host, handle, this.clock);
      this.signals.set(handle, signal);
    }
    return signal;
  }

  resolve(name: string, span: Span): Signal {
    const handle = this.ask(name);
    if (handle instanceof ExprError) this.fail("UNKNOWN-SIGNAL", span, handle.message, { notes: handle.notes });
    return this.signal(handle);
  }

  /** The signal of that name, if the host has one. */
  find(name: string): Signal | undefined {
    const handle = this.ask(name);
    if (!(handle instanceof ExprError)) return this.signal(handle);
    if (handle.code !== "HOST-UNKNOWN-SIGNAL") throw handle;
    return undefined;
  }

  private ask(name: string): unknown {
    try {
      return this.host.resolve(name);
    } catch (error) {
      if (error instanceof ExprError) return error;
      throw error;
    }
  }

  fail(code: string, span: Span, message: string, details?: ErrorDetails): never {
    throw errorAt(this.source, span, `EXPR-SEMANTIC-${code}`, message, details);
  }

  needIntegral<T extends { type: ExprType; span: Span }>(operand: T): T {
    if (isIntegral(operand.type)) return operand;
    return this.fail("INTEGRAL-REQUIRED", operand.span, `expected an integral value, found ${describe(operand.type)}`);
  }

  needNumeric(operand: Operand): Operand {
    if (operand.type.kind !== "string") return operand;
    return this.fail("NUMERIC", operand.span, "expected a number, found a string");
  }

  needTruth(operand: Operand): Operand {
    if (operand.type.kind !== "string") return operand;
    return this.fail("BOOLEAN-CONTEXT", operand.span, "a string is neither true nor false", {
      notes: ["compare it with == or !="],
    });
  }

  /** The width limit is checked here, on the way down, so that every diagnostic of the language comes before it. */
  context(width: number, signed: boolean, span: Span): Context {
    if (width > limits.width) this.fail("LIMIT", span, `this value has ${width} bits; the limit is ${limits.width}`);
    return { math: arithmeticOf(width), signed };
  }

  ownContext({ type, span }: Operand): Context {
    return this.context(type.width, type.is_signed, span);
  }

  /** Evaluates an integral in a context at least as wide as it is. */
  bits(operand: Operand, context: Context): () => Bits {
    if (operand.contextual) return this.emit(operand, context) as () => Bits;
    const own = this.ownContext(operand);
    const run = this.emit(operand, own) as () => Bits;
    // Between machine integers, a zero extension leaves the word as it is.
    const { width } = context.math;
    if (own.math.width === width || (width <= 32 && !context.signed)) return run;
    const extend = resizer(own.math, context.math, context.signed);
    return () => extend(run());
  }

  /** The number that a self-determined integral stands for; nothing if it has an unknown bit. */
  whole(operand: Operand, signed = operand.type.is_signed): () => number | bigint | undefined {
    const context = this.ownContext(operand);
    const run = this.bits(operand, context);
    return () => {
      const bits = run();
      return isKnown(bits) ? context.math.read(bits, signed) : undefined;
    };
  }

  real(operand: Operand): () => number {
    if (operand.type.kind === "real") return this.emit(operand, this.ownContext(operand)) as () => number;
    const run = this.whole(operand);
    return () => {
      const value = run();
      if (value === undefined) throw new ExprError("EXPR-RUNTIME-REAL-CAST", "a value with x or z has no real form");
      return finite(Number(value));
    };
  }

  string(operand: Operand): () => string {
    return this.emit(operand, this.ownContext(operand)) as () => string;
  }

  truth(operand: Operand): () => Truth {
    if (operand.type.kind === "real") {
      const real = this.real(operand);
      return () => (real() === 0 ? 0 : 1);
    }
    const context = this.ownContext(operand);
    const run = this.bits(operand, context);
    return operand.isTruth ? (run as () => Truth) : () => truthOf(context.math, run());
  }

  label(operand: Operand): () => string | null {
    return operand.emitLabel?.() ?? (() => null);
  }

  private emit(operand: Operand, context: Context): () => unknown {
    if (++this.closures > limits.closures) {
      this.fail("LIMIT", operand.span, `the expression expands to over ${limits.closures} operations`);
    }
    return operand.emit(context);
  }
}

export function describe({ kind }: ExprType): string {
  return kind === "event" ? "an event" : kind === "real" || kind === "string" ? `a ${kind}` : "an integral value";
}
