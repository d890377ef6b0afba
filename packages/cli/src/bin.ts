import { loadCommand } from "./load-command.js";
import { start } from "./start.js";

start(loadCommand);
