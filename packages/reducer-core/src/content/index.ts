import type { Reducer } from "../reducer.js";

/** Asked in this order. */
export const contentReducers: readonly Reducer[] = [];
