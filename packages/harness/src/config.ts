import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { type HarnessConfig, parseJson } from "@pith/fixture-schema";
import { harnessConfigSchema, parseWith } from "@pith/fixture-schema/zod";

export const CONFIG_FILE = "pith-harness.json";

export interface Config extends HarnessConfig {
  /** Where its relative paths start. */
  folder: string;
}

/** The folder that holds a data folder for each test, if the config asks for them. */
export function dataRoot({ folder, data }: Config): string | undefined {
  return data && resolve(folder, data.root ?? "data");
}

/** A path as people are shown it: from the working folder if it is inside, with forward slashes. */
export function displayPath(path: string, cwd: string): string {
  const inside = relative(cwd, path);
  return (inside.startsWith("..") ? path : inside || ".").replaceAll(sep, "/");
}

/** Gives a function that finds the config of a folder: its own, or that of the nearest folder above. */
export function configFinder(cwd: string): (folder: string) => Config {
  const known = new Map<string, Config | undefined>();
  const nearest = (folder: string): Config | undefined => {
    if (known.has(folder)) return known.get(folder);
    const path = join(folder, CONFIG_FILE);
    const source = displayPath(path, cwd);
    let config: Config | undefined;
    if (existsSync(path)) {
      config = { ...parseWith(harnessConfigSchema, parseJson(readFileSync(path, "utf8"), source), source), folder };
    } else if (dirname(folder) !== folder) config = nearest(dirname(folder));
    known.set(folder, config);
    return config;
  };
  return (folder) => nearest(folder) ?? { folder };
}
