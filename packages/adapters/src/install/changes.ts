import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { InstallError } from "./install-error.js";

export interface Change {
  path: string;
  action: "create" | "update" | "remove";
  /** The file's new text. */
  text?: string;
  executable?: boolean;
}

/** What `install` or `uninstall` will do. Making a plan writes nothing. */
export interface InstallPlan {
  changes: Change[];
  /** Folders that Pith made, to remove if they end up empty. */
  prune: string[];
}

export function readText(path: string): string | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const bytes = stats.isFile() ? fs.readFileSync(path) : undefined;
  if (!bytes || !isUtf8(bytes)) throw new InstallError("bad-settings", `${path} is not a file of UTF-8 text`);
  return bytes.toString();
}

/** The change, if one is needed, after which `path` holds `text`, or is gone when there is none. */
export function changeTo(path: string, text: string | undefined, executable = false): Change[] {
  const before = readText(path);
  if (before === text && (!executable || fs.statSync(path).mode & 0o100)) return [];
  if (before === undefined) return [{ path, action: "create", text, executable }];
  fs.accessSync(path, fs.constants.W_OK);
  return [text === undefined ? { path, action: "remove" } : { path, action: "update", text, executable }];
}

/** The folders above `path` that do not exist yet. */
export function missingFolders(path: string): string[] {
  const parent = dirname(path);
  return fs.existsSync(parent) ? [] : [parent, ...missingFolders(parent)];
}

export function applyPlan({ changes, prune }: InstallPlan): void {
  for (const { path, text, executable } of changes) {
    if (text === undefined) fs.rmSync(path);
    else write(path, text, executable);
  }
  for (const folder of prune.toSorted((a, b) => b.length - a.length)) {
    if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() && fs.readdirSync(folder).length === 0) {
      fs.rmdirSync(folder);
    }
  }
}

/** A running agent never sees half a file. A link into the user's dotfiles stays a link, and the mode stays. */
function write(path: string, text: string, executable = false): void {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  fs.mkdirSync(dirname(path), { recursive: true });
  if (!stats) return void fs.writeFileSync(path, text, { mode: executable ? 0o755 : 0o644 });
  const real = fs.realpathSync(path);
  const draft = `${real}.pith-${process.pid}`;
  try {
    fs.writeFileSync(draft, text, { mode: 0o600, flag: "wx" });
    fs.chmodSync(draft, executable ? 0o755 : stats.mode);
    if (process.getuid?.() === 0) fs.chownSync(draft, stats.uid, stats.gid);
    fs.renameSync(draft, real);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
