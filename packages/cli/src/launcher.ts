/**
 * The `pith` bin. An agent starts it for every tool call, and compiling would take longer than the work. So the
 * commands on that path each have a bundle, which runs from V8's code cache. The rest are required as usual.
 */
import { join } from "node:path";
import { resolvePaths } from "@pith/router-policy/setup";
import { runCached } from "./code-cache.js";
import { QUICK_COMMANDS } from "./quick-commands.js";

const command = process.argv[2] === "wrap" ? "run" : (process.argv[2] ?? "");
if (QUICK_COMMANDS.includes(command)) {
  const cache = join(resolvePaths(process.env).cache, `${command}-${process.version}-${process.arch}.bin`);
  runCached(join(__dirname, `${command}.cjs`), cache, require);
} else require(join(__dirname, "full.cjs"));
