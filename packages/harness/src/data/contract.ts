/** A committed data folder holds what a program is given to start with, and nothing that is built or written later. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { FormatError } from "@pith/fixture-schema";
import picomatch from "picomatch";
import { type Config, dataRoot } from "../config.js";
import type { Breach, Test } from "../kind.js";
import { manifestName, readManifest } from "./manifest.js";
import { KEEP_FILE } from "./stage.js";

const VERSIONED = ["plugins", "tools"];
const ROOT_FILES = ["README.md", ".gitignore", ".gitattributes", KEEP_FILE];
const STATE = ["**/logs", "**/pipes", "**/*.log", "**/*.pid", "**/*-pid", "**/*.sock"];
const BINARY_NAME = /\.(exe|dll|dylib|so|node|o|a|pyc)$/i;
/** ELF, Mach-O (64-bit, 32-bit and universal) and the DOS stub of a Windows program. */
const BINARY_START = /^(7f454c46|cffaedfe|cefaedfe|cafebabe|4d5a..00)/;

const breach = (path: string, code: string, problem: string): Breach => ({ path, code, problem });

function* checkVersion(root: string, folder: string, config: Config): Generator<Breach> {
  const names = readdirSync(join(root, folder));
  const manifest = `${folder}/${manifestName(config)}`;
  if (!existsSync(join(root, manifest))) {
    if (names.includes(KEEP_FILE)) return;
    yield breach(folder, "no-manifest", `a version folder needs ${manifestName(config)}, or ${KEEP_FILE} alone`);
    return;
  }
  try {
    const given = readManifest(join(root, manifest), "manifest");
    const [owner, name, version] = folder.split("/").slice(-3);
    for (const [key, expected] of Object.entries({ owner, name, version })) {
      if (given[key] === undefined || given[key] === expected) continue;
      yield breach(manifest, "manifest-path", `${key} is "${given[key]}", but its path says "${expected}"`);
    }
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    yield breach(manifest, error.code, error.message);
  }
}

function* checkTestFolder(root: string, test: string, config: Config): Generator<Breach> {
  const { entries = VERSIONED, state = [], binaries = {} } = config.data!;
  const isState = picomatch([...STATE, ...state], { dot: true });

  function* checkEntry(inner: string, siblings: number): Generator<Breach> {
    const path = `${test}/${inner}`;
    const parts = inner.split("/");
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    // How far into `plugins/<owner>/<name>/<version>` this is, from 1 to 4.
    const level = VERSIONED.includes(parts[0]!) ? parts.length : Number.POSITIVE_INFINITY;

    if (!stats) yield breach(path, "stray-entry", "is a link to nothing");
    else if (parts.at(-1) === KEEP_FILE) {
      if (siblings) yield breach(path, "stray-entry", `${KEEP_FILE} marks a folder that holds nothing else`);
    } else if (isState(inner) || !(stats.isFile() || stats.isDirectory())) {
      yield breach(path, "runtime-state", "is runtime state, which is never committed");
    } else if (parts.length === 1 && !entries.includes(inner)) {
      yield breach(path, "stray-entry", `is a stray entry; a test's folder holds only ${entries.join(", ")}`);
    } else if (stats.isDirectory()) {
      if (level === 4) yield* checkVersion(root, path, config);
      yield* checkFolder(inner);
    } else if (level <= 4) {
      yield breach(path, "stray-entry", `is a stray entry; files go in ${parts[0]}/<owner>/<name>/<version>/`);
    } else if (
      Object.hasOwn(binaries, inner) ||
      BINARY_NAME.test(inner) ||
      BINARY_START.test(readFileSync(join(root, path)).toString("hex", 0, 4))
    ) {
      yield breach(path, "committed-binary", "is a built binary; slot it in at run time with data.binaries");
    }
  }

  function* checkFolder(inner: string): Generator<Breach> {
    const names = readdirSync(join(root, test, inner)).sort();
    for (const name of names) yield* checkEntry(posix.join(inner, name), names.length - 1);
  }

  yield* checkFolder("");
}

function* checkRoot(root: string, config: Config, tests: readonly Test[], complete: boolean): Generator<Breach> {
  for (const name of readdirSync(root).sort()) {
    if (!statSync(join(root, name), { throwIfNoEntry: false })?.isDirectory()) {
      if (complete && !ROOT_FILES.includes(name))
        yield breach(name, "stray-entry", "is a stray entry, not a test's folder");
      continue;
    }
    const owners = tests.filter((test) => test.case.dataFolder === name).map((test) => test.name);
    if (owners.length === 0 && complete) yield breach(name, "no-test", "is a data folder with no test of that name");
    if (owners.length > 1)
      yield breach(name, "shared-folder", `is claimed by more than one test: ${owners.join(", ")}`);
    if (owners.length > 0) yield* checkTestFolder(root, name, config);
  }
}

/** Whether the root has an entry that is none of these tests'. */
export function hasUnclaimedEntry(config: Config, tests: readonly Test[]): boolean {
  const root = dataRoot(config);
  if (!root || !existsSync(root)) return false;
  const claimed = new Set(tests.map((test) => test.case.dataFolder));
  return readdirSync(root).some((name) => !claimed.has(name) && !ROOT_FILES.includes(name));
}

/** Checks the data folders of the tests. With `complete` these are all the tests, so the root may hold no other. */
export function checkData(config: Config, tests: readonly Test[], complete: boolean): Breach[] {
  const root = dataRoot(config);
  if (!root || !existsSync(root)) return [];
  return [...checkRoot(root, config, tests, complete)].map((found) => ({ ...found, path: join(root, found.path) }));
}
