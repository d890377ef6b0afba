import { ExprError, type ExprType, type Host, namedTypes, vector } from "@pith/expr-engine";
import type { ExprNegativeRow, ExprSignal } from "@pith/fixture-schema";

/** A host over the signals of a row. Its timestamps are numbers, or `bigint`s past 2^53, and the two compare exactly. */
export function manifestHost(signals: readonly ExprSignal[]): Host<ExprSignal> {
  return {
    resolve(name) {
      const signal = signals.find((candidate) => candidate.name === name);
      if (!signal) throw new ExprError("HOST-UNKNOWN-SIGNAL", `unknown signal '${name}'`);
      return signal;
    },
    type: ({ ty }) => ty,
    sample({ ty, samples }, time) {
      const { bits, label, real, string } = samples.findLast(({ timestamp }) => timestamp <= time) ?? {};
      if (ty.kind === "string") return string;
      if (ty.kind === "real") return real === undefined || real === null ? null : Number(real);
      return typeof bits === "string" ? { bits, label } : null;
    },
    occurred: ({ event_timestamps = [] }, time) => event_timestamps.some((at) => BigInt(at) === time),
  };
}

type Sample = Omit<ExprSignal["samples"][number], "timestamp">;

/** The samples are 10 apart, from time 0. */
function signal(name: string, ty: ExprType, ...samples: Sample[]): ExprSignal {
  return {
    name,
    ty: ty as ExprSignal["ty"],
    samples: samples.map((sample, at) => ({ timestamp: at * 10, ...sample })),
  };
}

function logic(name: string, ...values: [string, ...string[]]): ExprSignal {
  return signal(name, vector(values[0].length, false, true), ...values.map((bits) => ({ bits })));
}

function count(value: number): ExprSignal {
  return signal("count", namedTypes.int, { bits: value.toString(2).padStart(32, "0") });
}

const state: ExprType = { ...vector(2, false, true), kind: "enum_core", storage: "scalar", enum_type_id: "fsm_state" };
const labels = Object.entries({ IDLE: "00", BUSY: "01", DONE: "10" }).map(([name, bits]) => ({ name, bits }));

export const profiles: Record<Exclude<NonNullable<ExprNegativeRow["host_profile"]>, "custom">, ExprSignal[]> = {
  event_runtime_baseline: [
    logic("clk", "0"),
    logic("a", "0"),
    logic("b", "1"),
    logic("c", "1"),
    logic("ev", "0"),
    logic("data", "00000000"),
    logic("state", "00"),
  ],
  integral_boolean_baseline: [
    logic("clk", "0"),
    logic("ev", "0"),
    logic("a", "00000000"),
    logic("idx", "0001"),
    count(1),
    signal("state", state, { bits: "00" }),
  ],
  rich_types_baseline: [
    logic("data", "00000011"),
    count(2),
    signal("temp", namedTypes.real, { real: 0.25 }, { real: 1.5 }),
    signal("msg", namedTypes.string, { string: "idle" }, { string: "go" }),
    signal("state", { ...state, enum_labels: labels }, { bits: "01", label: "BUSY" }),
    signal("state_no_labels", state, { bits: "01" }),
    logic("sel", "1"),
    logic("xsel", "x"),
    logic("clk", "0", "1", "0"),
    logic("xbus", "x101"),
    { ...signal("ev", namedTypes.event), event_timestamps: [10] },
  ],
};
