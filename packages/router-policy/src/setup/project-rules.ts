/**
 * A cloned repository must not be able to hide output from an agent. So its `.pith/rules` apply only while they are
 * exactly what the user accepted with `pith trust`, and the record of that lives outside the repository.
 */
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { parseJson, parseTrustRecord, type Rule, type TrustRecord } from "@pith/fixture-schema";
import type { Paths } from "./paths.js";
import { parseRuleFile, type RuleFile, readRuleFiles } from "./rule-files.js";

export interface ProjectRules {
  folder: string;
  /** `changed`: it was trusted, but a rule has been added, edited or removed since. */
  status: "trusted" | "untrusted" | "changed";
  /** Empty unless trusted. */
  rules: Rule[];
}

/** The rules of the nearest project at or above `cwd`. Those that were never trusted are not even read. */
export function loadProjectRules(paths: Paths, cwd: string): ProjectRules | undefined {
  const folder = findFolder(paths, cwd);
  if (!folder) return undefined;
  const record = recordPath(paths, folder);
  if (!existsSync(record)) return { folder, status: "untrusted", rules: [] };
  const { digest } = parseTrustRecord(parseJson(readFileSync(record, "utf8"), record), record);
  const files = readRuleFiles(folder);
  if (digestOf(folder, files) !== digest) return { folder, status: "changed", rules: [] };
  return { folder, status: "trusted", rules: files.map(parseRuleFile) };
}

/** Accepts the nearest project's rules as they are now. Throws if one is invalid. */
export function trustProject(paths: Paths, cwd: string): ProjectRules | undefined {
  const folder = findFolder(paths, cwd);
  if (!folder) return undefined;
  const files = readRuleFiles(folder);
  const rules = files.map(parseRuleFile);
  const record: TrustRecord = { version: 1, folder, digest: digestOf(folder, files) };
  const path = recordPath(paths, folder);
  mkdirSync(paths.trust, { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.${process.pid}`, `${JSON.stringify(record)}\n`, { mode: 0o600 });
  renameSync(`${path}.${process.pid}`, path);
  return { folder, status: "trusted", rules };
}

export function distrustProject(paths: Paths, cwd: string): ProjectRules | undefined {
  const folder = findFolder(paths, cwd);
  if (!folder) return undefined;
  rmSync(recordPath(paths, folder), { force: true });
  return { folder, status: "untrusted", rules: [] };
}

function findFolder(paths: Paths, cwd: string): string | undefined {
  for (let at = resolve(cwd); ; at = dirname(at)) {
    const folder = join(at, ".pith", "rules");
    // With PITH_HOME=~/.pith, the user's own rules are above every project.
    if (folder !== paths.rules && existsSync(folder)) return join(realpathSync(at), ".pith", "rules");
    if (at === dirname(at)) return undefined;
  }
}

function recordPath(paths: Paths, folder: string): string {
  return join(paths.trust, `${hash("sha256", folder)}.json`);
}

function digestOf(folder: string, files: readonly RuleFile[]): string {
  return hash("sha256", JSON.stringify(files.map(({ path, text }) => [relative(folder, path), text])));
}
