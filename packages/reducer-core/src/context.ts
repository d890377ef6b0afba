import type { Plan } from "./plan/plan.js";
import type { Lines } from "./text/lines.js";

/** One program of a command line, with its wrappers (`npx`, `uv run`, …) and its folder taken off. */
export type Argv = readonly string[];

export interface ReduceContext {
  /** The programs that the command ran. Only a hint, and empty when unknown. */
  commands: readonly Argv[];
  exitCode: number | undefined;
  /** False in the `light` profile, which allows neither folds nor cuts. */
  mayFold: boolean;
  /** The tokens that the view should stay within. Past it, lines that are not routine may be folded too. */
  budget: number;
  /** What the agent is looking for. Over budget, the records that share its rare words stay first. */
  intent?: string | undefined;
  /** Plans a text that lies inside the output, as a log in a JSON string does. Absent within such a text. */
  planOf?: ((lines: Lines, budget: number) => Plan) | undefined;
}

/** A rule or a reducer, as reports name it. */
export interface Author {
  id: string;
  family: string;
}
