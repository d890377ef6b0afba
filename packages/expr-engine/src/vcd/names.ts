import { ExprError } from "../diagnostic.js";
import type { VcdSignal } from "./header.js";

/** Enough to recognise the right one. */
const LISTED = 12;

function list(signals: readonly VcdSignal[]): string {
  const names = signals.slice(0, LISTED).map(({ scope, name }) => scope + name);
  return names.join(", ") + (signals.length > LISTED ? ` and ${signals.length - LISTED} more` : "");
}

/** A name in a value expression cannot hold brackets, so the scope `lane[3]` may be written `lane.3`. */
function dotted(path: string): string {
  return `.${path.replace(/\[(\d+)\]\./g, ".$1.")}`;
}

export function signalsUnder(signals: readonly VcdSignal[], scope: string): readonly VcdSignal[] {
  return scope ? signals.filter((signal) => signal.scope.startsWith(`${scope}.`)) : signals;
}

/** The signal whose path ends in `name`, and of several the one nearest the top. */
export function findSignal(signals: readonly VcdSignal[], name: string): VcdSignal {
  const last = name.slice(name.lastIndexOf(".") + 1);
  const depth = (signal: VcdSignal): number => signal.scope.split(".").length;
  const found = signals
    .filter((signal) => signal.name.endsWith(last) && dotted(signal.scope + signal.name).endsWith(dotted(name)))
    .sort((a, b) => depth(a) - depth(b))
    .filter((signal, _, [first]) => depth(signal) === depth(first!));

  const [first] = found;
  if (!first) {
    const known = signals.length ? `the signals are ${list(signals)}` : "there are no signals here";
    throw new ExprError("HOST-UNKNOWN-SIGNAL", `unknown signal '${name}'; ${known}`);
  }
  if (found.every(({ code }) => code === first.code)) return first;
  throw new ExprError("HOST-AMBIGUOUS-SIGNAL", `'${name}' could be ${list(found)}`);
}
