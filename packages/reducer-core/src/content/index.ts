import type { ContentReducer } from "../reducers/reducer.js";
import { base64Reducer } from "./base64.js";
import { gitBlameReducer } from "./git/blame.js";
import { diffReducer } from "./git/diff.js";
import { gitLogReducer } from "./git/log.js";
import { jsonReducer } from "./json/reducer.js";
import { longListingReducer } from "./listing/long.js";
import { namesReducer } from "./listing/names.js";
import { treeReducer } from "./listing/tree.js";
import { searchReducer } from "./search/reducer.js";
import { tableReducer } from "./table/reducer.js";

/** Asked in this order: those that know their content by its syntax, then those that have to guess. */
export const contentReducers: readonly ContentReducer[] = [
  jsonReducer,
  diffReducer,
  gitLogReducer,
  gitBlameReducer,
  longListingReducer,
  treeReducer,
  // Hits in code that is indented with tabs would pass for a table.
  searchReducer,
  tableReducer,
  namesReducer,
  base64Reducer,
];

export const ANY_OPENING: RegExp = new RegExp(
  contentReducers.flatMap(({ opens }) => (opens instanceof RegExp ? opens.source : [])).join("|"),
  "y",
);
