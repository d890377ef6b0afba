import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { asideOf, takePlace } from "../hosts/stand-in.js";
import { InstallError } from "./install-error.js";

export interface Change {
  path: string;
  /** `replace` sets a client's own entry on the PATH aside for Pith's stand-in, and `restore` puts it back. */
  action: "create" | "update" | "remove" | "replace" | "restore";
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
  if (before === undefined) {
    if (isLink(path)) throw new InstallError("bad-settings", `${path} is a link to a file that does not exist`);
    return [{ path, action: "create", text, executable }];
  }
  fs.accessSync(path, fs.constants.W_OK);
  return [text === undefined ? { path, action: "remove" } : { path, action: "update", text, executable }];
}

export const isLink = (path: string): boolean =>
  fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

/** The folders above `path` that do not exist yet. */
export function missingFolders(path: string): string[] {
  const parent = dirname(path);
  return fs.existsSync(parent) ? [] : [parent, ...missingFolders(parent)];
}

export function applyPlan({ changes, prune }: InstallPlan): void {
  for (const { path, action, text, executable } of changes) {
    if (action === "replace") takePlace(path, text!);
    else if (action === "restore") fs.renameSync(asideOf(path), path);
    else if (text === undefined) fs.rmSync(path);
    else write(path, text, executable);
  }
  for (const folder of prune.toSorted((a, b) => b.length - a.length)) {
    if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() && fs.readdirSync(folder).length === 0) {
      fs.rmdirSync(folder);
    }
  }
}

/** Neither a running agent nor a full disk leaves half a file. A link into dotfiles stays a link, and the mode stays. */
function write(path: string, text: string, executable = false): void {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  fs.mkdirSync(dirname(path), { recursive: true });
  const real = stats ? fs.realpathSync(path) : path;
  if (stats && stats.nlink > 1 && !executable) return void overwrite(real, text);
  const draft = `${real}.pith-${process.pid}`;
  try {
    fs.writeFileSync(draft, text, { mode: stats ? 0o600 : executable ? 0o755 : 0o644, flag: "wx" });
    if (stats) fs.chmodSync(draft, executable ? 0o755 : stats.mode);
    if (stats && process.getuid?.() === 0) fs.chownSync(draft, stats.uid, stats.gid);
    fs.renameSync(draft, real);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EBUSY") throw error;
    overwrite(real, text);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** For a file that a rename cannot replace: one with a second hard link, or one mounted into a container. */
function overwrite(path: string, text: string): void {
  const before = fs.readFileSync(path);
  // Not emptied first, so that the old bytes still have their room on a full disk.
  const put = (bytes: Buffer): void => {
    fs.writeFileSync(path, bytes, { flag: "r+" });
    fs.truncateSync(path, bytes.length);
  };
  try {
    put(Buffer.from(text));
  } catch (error) {
    put(before);
    throw error;
  }
}
