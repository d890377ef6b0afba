import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { FormatError, parseJson } from "@pith/fixture-schema";
import { CONFIG_FILE, type Config, shown } from "./config.js";
import { discover } from "./discover.js";
import { HarnessError } from "./errors.js";
import type { Case, FixtureKind } from "./kind.js";
import { type KindRow, kinds } from "./kinds.js";
import { snapshotPath, snapshotsIn } from "./snapshots.js";

/** A case with its place. A broken file or contract is a test too, one that fails, so it shows wherever tests do. */
export interface Test {
  /** The file, then ` > ` and the case's name if it has one. */
  name: string;
  kind: string;
  path: string;
  source: string;
  config: Config;
  case: Case;
}

const loaded = new Map<KindRow, FixtureKind>();

async function loadFile(path: string, source: string, config: Config): Promise<Test[]> {
  const value = parseJson(readFileSync(path, "utf8"), source);
  const content = (typeof value === "object" && value !== null ? value : {}) as Record<string, unknown>;
  const row = kinds.find((candidate) => candidate.recognises(content));
  if (!row) {
    const known = kinds.map(({ name }) => name).join(", ");
    const advice = `If it is data, list it under "ignore" in ${CONFIG_FILE}`;
    throw new FormatError(source, "", `is not a fixture of a known kind (${known}). ${advice}`);
  }
  if (!loaded.has(row)) loaded.set(row, (await row.load()).kind);

  const names = new Set<string>();
  const cases = await loaded.get(row)!.load({ path, source, content, config });
  if (cases.length === 0) throw new FormatError(source, "", "has no cases");
  return cases.map((one) => {
    const name = one.name ? `${source} > ${one.name}` : source;
    if (names.has(name)) throw new FormatError(source, "", `has two cases named "${one.name}"`);
    names.add(name);
    for (const snapshot of one.snapshots ?? []) snapshotPath(path, snapshot);
    return { name, kind: row.name, path, source, config, case: one };
  });
}

/** Loads every fixture under the paths and checks the fixtures themselves. Runs nothing. */
export async function collect(paths: readonly string[], cwd: string): Promise<Test[]> {
  const { files, folders } = discover(paths, cwd);
  const tests: Test[] = [];
  const fail = (path: string, config: Config, error: unknown): void => {
    const source = shown(path, cwd);
    tests.push({ name: source, kind: "contract", path, source, config, case: { run: () => Promise.reject(error) } });
  };

  for (const { path, config } of files) {
    try {
      for (const test of await loadFile(path, shown(path, cwd), config)) tests.push(test);
    } catch (error) {
      fail(path, config, error);
    }
  }

  // What a broken file refers to is unknown, so nothing near it is called an orphan.
  const broken = tests.filter(({ kind }) => kind === "contract");
  const used = new Set(
    tests.flatMap((test) => test.case.snapshots?.map((name) => snapshotPath(test.path, name)) ?? []),
  );
  for (const [folder, config] of folders) {
    if (broken.some(({ path }) => dirname(path) === folder)) continue;
    for (const path of snapshotsIn(folder).filter((snapshot) => !used.has(snapshot))) {
      fail(path, config, new HarnessError("orphaned-snapshot", "no case refers to this snapshot; delete it"));
    }
  }
  return tests;
}
