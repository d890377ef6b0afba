/** The commands that an agent waits for. */
export const QUICK_COMMANDS = ["hook", "reduce", "reduce-json", "run", "show"];
