/** Starts and follows programs, for `pith run`, the adapters and the harness. Needs Node. */
export { endingOf } from "./ending.js";
export { findProgram } from "./find-program.js";
export type { Ending, Program, ProgramOptions } from "./program.js";
export { startProgram } from "./start-program.js";
