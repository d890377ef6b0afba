import { ExprError, namedTypes, vector } from "../src/index.js";

const state = {
  ...vector(2, false, true),
  kind: "enum_core",
  storage: "scalar",
  enum_type_id: "state_t",
  enum_labels: [{ name: "IDLE", bits: "00" }],
};

/** One signal of each kind. Each is a type and its sample as a function of time. */
const signals = {
  clk: [vector(1, false, true), (time) => time % 2n],
  a: [vector(8, false, true), () => 200],
  q: [vector(4, true, true), () => ({ bits: "1x0z" })],
  wide: [vector(100, true, false), () => -(2n ** 70n)],
  count: [namedTypes.int, () => -5],
  state: [state, () => ({ bits: "00", label: "IDLE" })],
  temp: [namedTypes.real, () => 1.5],
  msg: [namedTypes.string, () => "go"],
  ev: [namedTypes.event],
};

export const names = Object.keys(signals);

export const host = {
  resolve(name) {
    if (!names.includes(name)) throw new ExprError("HOST-UNKNOWN-SIGNAL", `unknown signal '${name}'`);
    return name;
  },
  type: (name) => signals[name][0],
  sample: (name, time) => signals[name][1](time),
  occurred: (_, time) => time === 1n,
};

export const coded = (code) => ({ name: "ExprError", code });

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return undefined;
}
