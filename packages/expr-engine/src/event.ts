import { bind } from "./bind/bind.js";
import { Scope } from "./bind/scope.js";
import type { Datum, Signal } from "./bind/signal.js";
import { type Bits, identical, unknownPlane, valuePlane } from "./bits/bits.js";
import type { Host } from "./host.js";
import { parseValue } from "./syntax/parse.js";
import { type Edge, type EventTerm, parseEvent } from "./syntax/parse-event.js";

export interface Frame<Handle = unknown> {
  readonly time: bigint;
  /** The timestamp that was probed before this one, if any. */
  readonly previous?: bigint;
  /** The signals that `*` watches. */
  readonly tracked?: readonly Handle[];
}

type Test = (frame: Frame) => boolean;

/** Parses an event expression and binds it to a host's signals. The result says whether a frame matches. */
export function bindEvent<Handle>(source: string, host: Host<Handle>): (frame: Frame<Handle>) => boolean {
  const scope = new Scope(source, host);
  const terms = parseEvent(source).map((term): Test => {
    const fires = bindTerm(scope, term);
    if (!term.iff) return fires;
    const guard = scope.truth(scope.needTruth(bind(scope, parseValue(source, term.iff.span))));
    return (frame) => fires(frame) && guard() === 1;
  });
  return (frame) => {
    scope.begin(frame.time);
    for (const term of terms) if (term(frame)) return true;
    return false;
  };
}

function bindTerm(scope: Scope, { event, name, span }: EventTerm): Test {
  if (event === "any_tracked") {
    return ({ tracked = [], previous }) => tracked.some((handle) => changed(scope.signal(handle), previous));
  }
  const signal = scope.resolve(name, span);
  if (event === "named") return ({ previous }) => changed(signal, previous);
  scope.needIntegral({ type: signal.type, span });
  return ({ time }) => time > 0n && isEdge(event, level(signal, signal.at(time - 1n)), level(signal, signal.now()));
}

function changed(signal: Signal, previous: bigint | undefined): boolean {
  if (signal.type.kind === "event") return signal.occurs();
  if (previous === undefined) return false;
  const now = signal.now();
  if (now === undefined) return false;
  const before = signal.at(previous);
  return before === undefined || (typeof now === "string" ? now !== before : !identical(now, before as Bits));
}

/** The LSB as a height: x and z lie between 0 and 1, so an edge is any change of height. NaN with no sample. */
function level({ math }: Signal, datum: Datum | undefined): number {
  if (!math || datum === undefined) return Number.NaN;
  if (math.and(unknownPlane(math, datum as Bits), math.one)) return 0.5;
  return Number(math.and(valuePlane(datum as Bits), math.one));
}

export function isEdge(edge: Edge, before: number, now: number): boolean {
  return (edge !== "negedge" && now > before) || (edge !== "posedge" && now < before);
}
