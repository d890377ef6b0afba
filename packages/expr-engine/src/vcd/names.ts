import { ExprError } from "../diagnostic.js";
import type { VcdSignal } from "./header.js";

/** Enough to recognise the right one. */
const LISTED = 12;

function list(signals: readonly VcdSignal[]): string {
  const names = signals.slice(0, LISTED).map(({ name }) => name);
  return names.join(", ") + (signals.length > LISTED ? ` and ${signals.length - LISTED} more` : "");
}

/** The signal under `scope` whose path ends in `name`, and of several the one nearest the top. */
export function findSignal(signals: readonly VcdSignal[], name: string, scope: string): VcdSignal {
  const prefix = scope ? `${scope}.` : "";
  const visible = signals.filter((signal) => signal.name.startsWith(prefix));
  const depth = (signal: VcdSignal): number => signal.name.split(".").length;
  const found = visible
    .filter((signal) => `.${signal.name}`.endsWith(`.${name}`))
    .sort((a, b) => depth(a) - depth(b))
    .filter((signal, _, [first]) => depth(signal) === depth(first!));

  const [first] = found;
  if (!first) {
    const known = visible.length
      ? `the signals are ${list(visible)}`
      : `there are no signals${scope && ` in ${scope}`}`;
    throw new ExprError("HOST-UNKNOWN-SIGNAL", `unknown signal '${name}'; ${known}`);
  }
  if (found.every(({ code }) => code === first.code)) return first;
  throw new ExprError("HOST-AMBIGUOUS-SIGNAL", `'${name}' could be ${list(found)}`);
}
