import { readFileSync } from "node:fs";
import { dirname, sep } from "node:path";
import { FormatError, parseJson } from "@pith/fixture-schema";
import { CONFIG_FILE, type Config, dataRoot, displayPath } from "./config.js";
import { checkData, hasUnclaimedEntry } from "./data/contract.js";
import { discover, MARKDOWN } from "./discover.js";
import { HarnessError } from "./errors.js";
import { fieldsOf } from "./json-value.js";
import type { Test } from "./kind.js";
import { kinds, markdownKind } from "./kinds.js";
import { checkSnapshots, snapshotFolder, snapshotPath } from "./snapshots.js";

const isUnder = (path: string, folder: string): boolean => (path + sep).startsWith(folder + sep);

async function loadFile(path: string, source: string, config: Config): Promise<Test[]> {
  const isMarkdown = MARKDOWN.test(path);
  const value = isMarkdown ? {} : parseJson(readFileSync(path, "utf8"), source);
  const content = fieldsOf(value);
  const row = isMarkdown ? markdownKind : kinds.find((candidate) => candidate.recognises(content));
  if (!row) {
    const keys = '"command", "exec", "steps", "cases", "request", "turns" or "input"';
    const advice = `If it is data, list it under "ignore" in ${CONFIG_FILE}`;
    throw new FormatError(source, "", `is not a fixture of a known kind, which has ${keys}. ${advice}`);
  }
  const { kind } = await row.load();

  const names = new Set<string>();
  const cases = kind.load({ path, source, content, config });
  if (cases.length === 0 && !isMarkdown) throw new FormatError(source, "", "has no cases");
  return cases.map((one) => {
    const name = one.name ? `${source} > ${one.name}` : source;
    if (names.has(name)) throw new FormatError(source, "", `has two cases named "${one.name}"`);
    names.add(name);
    for (const snapshot of one.snapshots ?? []) snapshotPath({ path, config }, snapshot);
    return { name, kind: row.name, path, source, config, case: one };
  });
}

/** Every test that a config applies to. A project's other JSON files are passed over. */
async function testsOf(config: Config, cwd: string): Promise<Test[]> {
  const files = discover([config.folder], cwd).files.filter((file) => file.config.folder === config.folder);
  const loading = files.map(({ path }) => loadFile(path, displayPath(path, cwd), config).catch(() => []));
  return (await Promise.all(loading)).flat();
}

/** Loads every fixture under the paths and checks the fixtures themselves. Runs nothing. */
export async function collect(paths: readonly string[], cwd: string): Promise<Test[]> {
  const { files, folders } = discover(paths, cwd);
  let tests: Test[] = [];
  const fail = (path: string, config: Config, error: unknown): void => {
    const source = displayPath(path, cwd);
    tests.push({ name: source, kind: "contract", path, source, config, case: { run: () => Promise.reject(error) } });
  };

  for (const { path, config } of files) {
    try {
      for (const test of await loadFile(path, displayPath(path, cwd), config)) tests.push(test);
    } catch (error) {
      fail(path, config, error);
    }
  }

  // A folder that holds the fixture which copies it is no mere input.
  const inputs = [
    ...new Set(tests.flatMap((test) => test.case.inputs?.filter((folder) => !isUnder(test.path, folder)) ?? [])),
  ];
  const isInput = (path: string): boolean => inputs.some((folder) => isUnder(path, folder));
  tests = tests.filter(({ path }) => !isInput(path));

  // What a broken file refers to is unknown, so nothing near it is called an orphan.
  const broken = tests.filter(({ kind }) => kind === "contract");
  const unsure = new Set(broken.map(({ path, config }) => snapshotFolder(dirname(path), config)));
  const whole = [...folders]
    .filter(([folder, config]) => !isInput(folder) && (!config.snapshots || folder === config.folder))
    .map(([folder, config]) => snapshotFolder(folder, config))
    .filter((folder) => !unsure.has(folder));
  const breaches = [...checkSnapshots(tests, whole)];
  for (const config of new Set([...folders.values(), ...files.map((file) => file.config)])) {
    if (!config.data) continue;
    let own = tests.filter((test) => test.config === config);
    const covered = folders.has(config.folder) || folders.has(dirname(dataRoot(config)!));
    const complete = covered && !broken.some((test) => test.config === config);
    // With the config at a project's top, a folder's test may lie outside the run.
    if (complete && !folders.has(config.folder) && hasUnclaimedEntry(config, own)) own = await testsOf(config, cwd);
    breaches.push(...checkData(config, own, complete));
  }
  for (const { path, code, problem } of breaches) fail(path, { folder: cwd }, new HarnessError(code, problem));
  return tests;
}
