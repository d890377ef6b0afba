import type { ManagedStore } from "@pith/ccr-cache";
import { type Config, FormatError } from "@pith/fixture-schema";
import { compactorOf, type ResultCompactor, resultCompactorOf } from "../compactor.js";
import type { Compactor } from "../compactor-type.js";
import type { CompactorOptions } from "../types.js";
import { compileWhen } from "../when.js";
import { loadConfig } from "./config.js";
import { openStore } from "./open-store.js";
import { type Env, type Paths, resolvePaths } from "./paths.js";
import { loadPlugins } from "./plugins.js";
import { loadProjectRules, type ProjectRules } from "./project-rules.js";
import { parseRuleFile, readRuleFiles } from "./rule-files.js";

export interface OpenOptions {
  env: Env;
  /** Where to look for a project's rules. */
  cwd: string;
  /** For a person: throw on a broken config, rule or plugin. By default it becomes `problem`, and output passes. */
  strict?: boolean;
  /** Wins over the config file. Keys that are undefined do not count. */
  overrides?: Partial<Omit<CompactorOptions, "store">> & { store?: ManagedStore };
}

export interface Pith<Kind = Compactor> {
  compactor: Kind;
  /** What `compactor` was made with. */
  options: CompactorOptions;
  store: ManagedStore;
  config: Config;
  paths: Paths;
  /** The folder for statistics, unless the config turns them off. */
  stats: string | undefined;
  project?: ProjectRules;
  /** The fault in the user's files for which every output passes untouched. */
  problem?: Error;
}

export type PithForResults = Pith<ResultCompactor>;

/** A compactor as the user has set it up: their config, rules, plugins and store. */
export function openPith(options: OpenOptions): Promise<Pith> {
  return open(options, compactorOf);
}

/** The same with `compact` alone, for a process that an agent waits for: its bundle needs no code for conversations. */
export function openPithForResults(options: OpenOptions): Promise<PithForResults> {
  return open(options, resultCompactorOf);
}

async function open<Kind extends ResultCompactor>(
  { env, cwd, strict = false, overrides = {} }: OpenOptions,
  make: (options: CompactorOptions) => Kind,
): Promise<Pith<Kind>> {
  const paths = resolvePaths(env);
  let config: Config = {};
  const usersFiles = () => ({ config, paths, stats: config.stats === false ? undefined : paths.stats });
  try {
    config = loadConfig(paths, env);
    const { $schema: _schema, stats: _stats, store: _store, ...settings } = config;
    const store = overrides.store ?? (await openStore(paths, config));
    const project = loadProjectRules(paths, cwd);
    const options: CompactorOptions = {
      ...settings,
      ...Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)),
      store,
      planners: [...(overrides.planners ?? []), ...(await loadPlugins(paths.plugins, env))],
      rules: [...readRuleFiles(paths.rules).map(parseRuleFile), ...(project?.rules ?? []), ...(overrides.rules ?? [])],
    };
    await checkCondition(config.when, paths.config);
    for (const rule of options.rules!) await checkCondition(rule.when, `rule ${rule.id}`);
    return { compactor: make(options), options, store, ...usersFiles(), project };
  } catch (error) {
    if (strict) throw error;
    // The broken file may be the one that says to keep something, so the defaults are no safe stand-in.
    const store = overrides.store ?? (await openStore(paths, config));
    const options: CompactorOptions = { store, profile: "off" };
    return { compactor: passThrough(make(options)), options, store, ...usersFiles(), problem: error as Error };
  }
}

/** The compactor would only fail open on it, with no word of why. */
async function checkCondition(when: string | undefined, source: string): Promise<void> {
  if (when === undefined) return;
  await compileWhen(when).catch((error: Error) => {
    throw new FormatError(source, "when", error.message);
  });
}

/** Drops each call's own settings, which could turn the profile on again. */
function passThrough<Kind extends ResultCompactor>(off: Kind): Kind {
  return { ...off, compact: (input) => off.compact(input) };
}
