import { type Arithmetic, arithmeticOf } from "../bits/arithmetic.js";
import { type Bits, parseBits } from "../bits/bits.js";
import { ExprError } from "../diagnostic.js";
import type { Host, Sample } from "../host.js";
import { limits } from "../limits.js";
import { type ExprType, isIntegral } from "../types.js";

/** The evaluation under way. Closures take no arguments and read this. */
export interface Clock {
  time: bigint;
  /** Counts evaluations, which is how a signal knows that what it remembers is stale. */
  tick: number;
}

/** Bits, a real or a string, as the type says. */
export type Datum = Bits | string;

export function finite(real: number): number {
  if (Number.isFinite(real)) return real;
  throw new ExprError("EXPR-RUNTIME-REAL-NONFINITE", "a real value is infinite or not a number");
}

/** One signal of the host. It asks once for each timestamp of an evaluation, and checks the answer against its type. */
export class Signal {
  readonly type: ExprType;
  /** Absent unless the signal is integral. */
  readonly math: Arithmetic | undefined;
  private tick = -1;
  private sample: Sample;
  private datum: Datum | undefined;
  private pastTick = -1;
  private past: { time: bigint; datum: Datum | undefined }[] = [];

  constructor(
    private readonly host: Host,
    private readonly handle: unknown,
    private readonly clock: Clock,
  ) {
    this.type = host.type(handle);
    this.math = isIntegral(this.type) ? arithmeticOf(this.type.width) : undefined;
  }

  /** The value at the clock's time, if there is one yet. */
  now(): Datum | undefined {
    if (this.tick !== this.clock.tick) {
      this.sample = this.host.sample(this.handle, this.clock.time);
      this.datum = this.decode(this.sample);
      this.tick = this.clock.tick;
    }
    return this.datum;
  }

  label(): string | null {
    this.now();
    return (typeof this.sample === "object" ? this.sample?.label : null) ?? null;
  }

  occurs(): boolean {
    if (this.tick !== this.clock.tick) {
      this.datum = this.host.occurred(this.handle, this.clock.time) ? 1 : 0;
      this.tick = this.clock.tick;
    }
    return this.datum === 1;
  }

  at(time: bigint): Datum | undefined {
    if (time === this.clock.time) return this.now();
    if (this.pastTick !== this.clock.tick) this.past = [];
    this.pastTick = this.clock.tick;
    for (const asked of this.past) if (asked.time === time) return asked.datum;
    const datum = this.decode(this.host.sample(this.handle, time));
    this.past.push({ time, datum });
    return datum;
  }

  private decode(sample: Sample): Datum | undefined {
    const { math } = this;
    if (math && Number.isInteger(sample)) return math.wrap(sample as number);
    return sample === undefined || sample === null ? undefined : this.decodeRare(sample);
  }

  /** Apart from `decode`, which is then small enough for V8 to inline. */
  private decodeRare(sample: NonNullable<Sample>): Datum {
    const { math, type } = this;
    if (type.width > limits.width) throw new ExprError("EXPR-RUNTIME-LIMIT", `a signal is over ${limits.width} bits`);
    if (math && typeof sample === "object" && sample.bits.length === type.width) return parseBits(math, sample.bits);
    if (math && typeof sample === "bigint") return math.wrap(sample);
    if (type.kind === "real" && typeof sample === "number") return finite(sample);
    if (type.kind === "string" && typeof sample === "string") return sample;
    const expected = math ? `${type.width} bits` : `a ${type.kind}`;
    throw new ExprError("HOST-TYPE-MISMATCH", `the host gave a sample that is not ${expected}, as its signal is`);
  }
}
