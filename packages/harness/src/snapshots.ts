import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { HarnessError, mismatch } from "./errors.js";
import type { Breach, Test } from "./kind.js";

const FOLDER = "snapshots";

/** A snapshot may open with a header between two `---` lines, as insta's do. It is for people, and never compared. */
const HEADER = /^---\n(?:[^\n]*\n)*?---\n/;

/** Where a fixture's snapshot lives. The name cannot lead out of the folder. */
export function snapshotPath(fixture: string, name: string): string {
  if (!/^\w[\w.-]*$/.test(name)) {
    throw new HarnessError("bad-snapshot-name", `snapshot name "${name}" may hold only letters, digits, _, - and .`);
  }
  return join(dirname(fixture), FOLDER, `${name.replace(/\.snap$/, "")}.snap`);
}

/** Editors and git change line ends, byte order marks and the last newline; none of these is a difference. */
function normal(text: string): string {
  const plain = text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  return `${plain.trimEnd()}\n`;
}

export function checkSnapshot(fixture: string, name: string, text: string, update: boolean): void {
  const path = snapshotPath(fixture, name);
  const stored = existsSync(path) ? normal(normal(readFileSync(path, "utf8")).replace(HEADER, "")) : undefined;
  const actual = normal(text);
  if (stored === actual) return;
  if (update) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `---\nsource: ${basename(fixture)}\n---\n${actual}`);
  } else if (stored === undefined) {
    throw new HarnessError("missing-snapshot", `snapshot "${name}" is missing; --update writes it`);
  } else throw mismatch(`snapshot "${name}" differs`, stored, actual);
}

/** Every snapshot belongs to exactly one case. Orphans are looked for in `folders`, all of whose tests are given. */
export function* checkSnapshots(tests: readonly Test[], folders: readonly string[]): Generator<Breach> {
  const owners = new Map<string, string>();
  for (const test of tests) {
    for (const path of test.case.snapshots?.map((name) => snapshotPath(test.path, name)) ?? []) {
      const owner = owners.get(path);
      if (owner) yield { path, code: "shared-snapshot", problem: `is named by both ${owner} and ${test.name}` };
      owners.set(path, test.name);
    }
  }
  for (const path of folders.flatMap(snapshotsIn).filter((snapshot) => !owners.has(snapshot))) {
    yield { path, code: "orphaned-snapshot", problem: "no case refers to this snapshot; delete it" };
  }
}

/** The snapshots that belong to the fixtures of a folder. */
export function snapshotsIn(folder: string): string[] {
  const snapshots = join(folder, FOLDER);
  if (!existsSync(snapshots)) return [];
  return readdirSync(snapshots)
    .filter((name) => name.endsWith(".snap"))
    .map((name) => join(snapshots, name));
}
