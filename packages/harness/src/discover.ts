import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { CONFIG_FILE, type Config, configFinder, dataRoot, displayPath } from "./config.js";
import { HarnessError } from "./errors.js";

/** JSON files that sit beside fixtures in many projects and never are any. */
const NEVER_FIXTURES = new Set([CONFIG_FILE, "package.json", "package-lock.json", "tsconfig.json", "node_modules"]);

export const MARKDOWN = /\.(?:md|markdown|trycmd)$/i;
/** It tells people how to run the fixtures beside it, so it is run only when it is named. */
const README = /^readme\./i;

export interface Discovery {
  /** In name order, each once. */
  files: { path: string; config: Config }[];
  /** The folders that were read whole, where a snapshot or data folder with no test is known to be an orphan. */
  folders: Map<string, Config>;
}

/** Finds the JSON and Markdown files under the paths. `ignore` spares a file named outright, but config and data never count. */
export function discover(paths: readonly string[], cwd: string): Discovery {
  const configOf = configFinder(cwd);
  const files = new Map<string, Config>();
  const folders = new Map<string, Config>();
  const visited = new Set<string>();

  const walk = (folder: string): void => {
    const real = realpathSync(folder);
    if (visited.has(real)) return;
    visited.add(real);
    const config = configOf(folder);
    const data = dataRoot(config);
    const ignored = picomatch(config.ignore ?? []);
    folders.set(folder, config);
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith(".") || NEVER_FIXTURES.has(entry.name) || path === data) continue;
      if (config.ignore && ignored(relative(config.folder, path))) continue;
      if ((entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry)?.isDirectory()) walk(path);
      else if (/\.json$/i.test(entry.name) || (MARKDOWN.test(entry.name) && !README.test(entry.name)))
        files.set(path, config);
    }
  };

  for (const path of paths.map((given) => resolve(cwd, given))) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new HarnessError("no-such-path", `${displayPath(path, cwd)}: no such file or folder`);
    const config = configOf(dirname(path));
    const data = dataRoot(config);
    if (basename(path) === CONFIG_FILE || (data && (path + sep).startsWith(data + sep))) continue;
    if (stats.isDirectory()) walk(path);
    else files.set(path, config);
  }
  return { files: [...files].map(([path, config]) => ({ path, config })), folders };
}
