export type { Timescale, VcdSignal } from "./header.js";
export { queryVcd, type VcdMatch, type VcdQuery } from "./query.js";
export { openVcd, type Vcd, type VcdOptions } from "./vcd.js";
