import { existsSync, readFileSync } from "node:fs";
import { type Config, parseConfig, parseJson } from "@pith/fixture-schema";
import type { Env, Paths } from "./paths.js";

/** The config file, if there is one, with `PITH_PROFILE` over it. Throws a `FormatError` that names the fault. */
export function loadConfig(paths: Paths, env: Env): Config {
  const file = paths.config;
  const saved = existsSync(file) ? parseConfig(parseJson(readFileSync(file, "utf8"), file), file) : {};
  return env.PITH_PROFILE ? { ...saved, ...parseConfig({ profile: env.PITH_PROFILE }, "PITH_PROFILE") } : saved;
}
