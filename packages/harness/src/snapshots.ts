import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Config } from "./config.js";
import { HarnessError, mismatch } from "./errors.js";
import type { Breach, Comparison, Test } from "./kind.js";

/** A snapshot may open with a header between two `---` lines, as insta's do. All but these two lines is for people. */
const HEADER = /^---\n(?:[^\n]*\n)*?---\n/;
const BINARY = "encoding: hex\n";
/** Editors add and drop a file's last newline, so the header says whether the output has one. */
const FINAL_NEWLINE = /^final_newline: (true|false)$/m;

type Fixture = Pick<Test, "path" | "config">;

const EXACT: Comparison = { fits: (stored, text) => stored === text, refresh: (_, text) => text };

/** Where the snapshots of the fixtures in a folder live. */
export function snapshotFolder(folder: string, config: Config): string {
  return config.snapshots ? resolve(config.folder, config.snapshots) : join(folder, "snapshots");
}

/** The name cannot lead out of the folder. */
export function snapshotPath({ path, config }: Fixture, name: string): string {
  if (!/^\w[\w.-]*$/.test(name)) {
    throw new HarnessError("bad-snapshot-name", `snapshot name "${name}" may hold only letters, digits, _, - and .`);
  }
  return join(snapshotFolder(dirname(path), config), `${name.replace(/\.snap$/, "")}.snap`);
}

/** Git and editors change line ends and byte order marks; neither is a difference. */
function readSnapshot(path: string, text: string): { binary: boolean; body: string } | undefined {
  if (!existsSync(path)) return undefined;
  const whole = readFileSync(path, "utf8")
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n");
  const header = HEADER.exec(whole)?.[0] ?? "";
  const stated = FINAL_NEWLINE.exec(header)?.[1];
  const newline = stated ? stated === "true" : text.endsWith("\n");
  return {
    binary: header.includes(BINARY),
    body: whole.slice(header.length).replace(/\n$/, "") + (newline ? "\n" : ""),
  };
}

/** Bytes are stored as lines of hexadecimal digits. */
export function checkSnapshot(
  fixture: Fixture,
  name: string,
  output: string | Buffer,
  update: boolean,
  comparison = EXACT,
): void {
  const path = snapshotPath(fixture, name);
  const binary = typeof output !== "string";
  const text = binary ? output.toString("hex").replace(/.{1,64}/g, "$&\n") : output;
  const { fits, refresh } = binary ? EXACT : comparison;
  const stored = readSnapshot(path, text);
  if (stored?.binary === binary && fits(stored.body, text)) return;
  const fresh = refresh(stored?.body ?? "", text, update ? "update" : "diff");
  if (update) {
    const newline = fresh.endsWith("\n");
    const header = `---\nsource: ${basename(fixture.path)}\n${binary ? BINARY : `final_newline: ${newline}\n`}---\n`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, header + fresh + (newline ? "" : "\n"));
  } else if (stored === undefined) {
    throw new HarnessError("missing-snapshot", `snapshot "${name}" is missing; --update writes it`);
  } else {
    const hint = stored.body.trimEnd() === fresh.trimEnd() ? " in the whitespace at its end" : "";
    throw mismatch(`snapshot "${name}" differs${hint}`, stored.body, fresh);
  }
}

/** Every snapshot belongs to exactly one case. Orphans are looked for in the snapshot `folders`, all of whose tests are given. */
export function* checkSnapshots(tests: readonly Test[], folders: readonly string[]): Generator<Breach> {
  const owners = new Map<string, string>();
  for (const test of tests) {
    for (const path of test.case.snapshots?.map((name) => snapshotPath(test, name)) ?? []) {
      const owner = owners.get(path);
      if (owner) yield { path, code: "shared-snapshot", problem: `is named by both ${owner} and ${test.name}` };
      owners.set(path, test.name);
    }
  }
  for (const path of folders.flatMap(snapshotsIn).filter((snapshot) => !owners.has(snapshot))) {
    yield { path, code: "orphaned-snapshot", problem: "no case refers to this snapshot; delete it" };
  }
}

export function snapshotsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => name.endsWith(".snap"))
    .map((name) => join(folder, name));
}
