import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type ExecManifest, parseJson } from "@pith/fixture-schema";
import { execManifestSchema, parseWith } from "@pith/fixture-schema/zod";
import type { Config } from "../config.js";
import { HarnessError } from "../errors.js";

export const PLATFORM = process.platform === "win32" ? "windows" : process.platform === "darwin" ? "macos" : "linux";

export const manifestName = (config: Config): string => config.data?.manifest ?? "manifest.json";

export function readManifest(path: string, source: string): ExecManifest {
  return parseWith(execManifestSchema, parseJson(readFileSync(path, "utf8"), source), source);
}

/** The command vector for this system, of a version folder such as `tools/acme/lint/1.0.0`. */
export function execVector(data: string, versionFolder: string, config: Config): string[] {
  const source = `${versionFolder}/${manifestName(config)}`;
  const path = join(data, source);
  if (!existsSync(path)) throw new HarnessError("no-manifest", `the test's data folder has no ${source}`);
  const vector = readManifest(path, source).exec[PLATFORM];
  if (!vector) throw new HarnessError("no-exec", `${source}: exec has no command for ${PLATFORM}`);
  return vector;
}
