import { bindEvent, bindValue, ExprError, parseEvent, sameType } from "@pith/expr-engine";
import type { ExprNegativeRow, ExprPositiveRow } from "@pith/fixture-schema";
import { HarnessError } from "../errors.js";
import { manifestHost, profiles } from "./hosts.js";

function differs(what: string, expected: string, actual: string): HarnessError {
  return new HarnessError("mismatch", `${what}: expected ${expected}, got ${actual}`);
}

function same(what: string, expected: unknown, actual: unknown): void {
  const [want, got] = [JSON.stringify(expected), JSON.stringify(actual)];
  if (want !== got) throw differs(what, want, got);
}

/** The diagnostic that an action gives, if any. */
function diagnosticOf(action: () => void): ExprError | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof ExprError) return error;
    throw error;
  }
}

export function checkPositive(row: ExprPositiveRow): void {
  const error = diagnosticOf(() => {
    if (row.kind === "event_parse") checkTerms(row);
    else if (row.kind === "logical_eval") checkValue(row);
    else checkMatches(row);
  });
  if (error) throw new HarnessError("unexpected-diagnostic", error.render(row.source));
}

function checkTerms({ source, terms }: ExprPositiveRow & { kind: "event_parse" }): void {
  same(
    "terms",
    terms.map(({ event, name, iff }) => ({ event, name: name ?? undefined, iff: iff ?? undefined })),
    parseEvent(source).map(({ event, name, iff }) => ({ event, name, iff: iff?.text })),
  );
}

function checkValue(row: ExprPositiveRow & { kind: "logical_eval" }): void {
  const { expected_type: type, expected_result: result } = row;
  const bound = bindValue(row.source, manifestHost(row.signals));
  if (type && !sameType(type, bound.type)) throw differs("type", JSON.stringify(type), JSON.stringify(bound.type));

  const value = bound.evaluate(BigInt(row.timestamp));
  same("kind of result", result.kind, value.kind);
  if (value.kind === "string") same("string", result.string ?? null, value.string);
  else if (value.kind === "real") same("real", Number(result.real ?? Number.NaN), value.real);
  else {
    same("bits", result.bits ?? null, value.bits);
    same("label", result.label ?? null, value.label);
  }
}

function checkMatches(row: ExprPositiveRow & { kind: "event_eval" }): void {
  const host = manifestHost(row.signals);
  const matches = bindEvent(row.source, host);
  const tracked = row.tracked_signals.map((name) => host.resolve(name));
  const probes = row.probes.map(BigInt);
  const matched = probes.filter((time, at) => matches({ time, previous: probes[at - 1], tracked }));
  const [want, got] = [`[${row.matches.join(", ")}]`, `[${matched.join(", ")}]`];
  if (want !== got) throw differs("matches", want, got);
}

/** Gives the rendered diagnostic, once its layer, code and span are as the row says. */
export function checkNegative(row: ExprNegativeRow): string {
  const { entrypoint, source, host_profile: profile } = row;
  const host = manifestHost(profile && profile !== "custom" ? profiles[profile] : (row.signals ?? []));
  const error = diagnosticOf(() => {
    if (entrypoint === "parse") parseEvent(source);
    else if (entrypoint === "event") bindEvent(source, host);
    else {
      const bound = bindValue(source, host);
      if (row.layer === "runtime") bound.evaluate(BigInt(row.timestamp!));
    }
  });
  const brief = ({ layer, code, span }: ExprNegativeRow | ExprError): string =>
    `${layer}:${code} at ${span.start}..${span.end}`;
  if (!error) throw differs("diagnostic", brief(row), "none");
  if (brief(error) !== brief(row)) throw differs("diagnostic", brief(row), `${brief(error)} (${error.message})`);
  return error.render(source);
}
