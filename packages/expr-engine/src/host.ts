import type { ExprType } from "./types.js";

/**
 * What a signal holds at some time; `null` or `undefined` if it has no sample yet. A real gives a number and a string
 * a string. An integral gives a whole number, or its `bits` (`0 1 x z`, MSB first, exactly as many as its width).
 */
export type Sample = number | bigint | string | { bits: string; label?: string | null } | null | undefined;

/** Where an expression gets its data. Any call may throw an `ExprError`. */
export interface Host<Handle = unknown> {
  /** Throws `HOST-UNKNOWN-SIGNAL` if there is no such signal. Two names of one signal give the same handle. */
  resolve(name: string): Handle;
  type(handle: Handle): ExprType;
  /** The latest sample at or before `time`. Not asked of an event. */
  sample(handle: Handle, time: bigint): Sample;
  /** Whether an event occurs at exactly `time`. */
  occurred(handle: Handle, time: bigint): boolean;
}
