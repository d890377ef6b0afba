import { type Load, main } from "./main.js";
import { processIo } from "./process-io.js";

/** Runs `pith` as this process. */
export async function start(load: Load): Promise<void> {
  process.exitCode = await main(process.argv.slice(2), processIo(), load);
}
