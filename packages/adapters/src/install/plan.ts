import { existsSync } from "node:fs";
import { FormatError, type InstallReceipt, parseInstallReceipt, parseJson } from "@pith/fixture-schema";
import { findProgram } from "@pith/router-policy/process";
import { type Env, SIGNATURE } from "../hosts/host.js";
import { type HostName, hostNames } from "../hosts/table.js";
import { type Change, changeTo, type InstallPlan, isLink, missingFolders, readText } from "./changes.js";
import { findEntries, hasEntry } from "./hook-entry.js";
import { InstallError } from "./install-error.js";
import { launcherText, layoutOf, readSettings, type Target } from "./layout.js";
import { addToSettings, envOf, hasPrefix, removeFromSettings } from "./settings-entries.js";
import type { SettingsText } from "./settings-text.js";
import { changesToStandDown, changesToStandIn, placeFor } from "./stand-in.js";

/** The hosts whose client is on the PATH or has a settings folder. */
export function findHosts(env: Env): HostName[] {
  return hostNames.filter((name) => {
    const { host, folder } = layoutOf({ host: name, env });
    return existsSync(folder) || findProgram(host.bin, env).file;
  });
}

/** Whether the target holds any part of a hook. */
export function isInstalled(target: Target): boolean {
  const layout = layoutOf(target);
  if (Object.keys(layout.files).some(isOurs)) return true;
  const settings = readSettings(layout);
  return settings !== undefined && findEntries(settings, layout.host.hook!).length > 0;
}

/** Whether `longFailures` would add something: the host takes a shell prefix here, and has none. */
export function lacksLongFailures(target: Target): boolean {
  const layout = layoutOf(target);
  const settings = layout.prefix && process.platform === "linux" && readSettings(layout);
  return Boolean(settings) && !(layout.prefix!.variable in { ...target.env, ...envOf(settings as SettingsText) });
}

export interface InstallOptions {
  /** The file of the `pith` program. */
  script: string;
  /** Also set the host's shell prefix, by which Pith sees all of a long failure. Once set, it stays. */
  longFailures?: boolean | undefined;
}

/** Plans to hook Pith into a host. The plan is empty when that is done already. */
export function planInstall(target: Target, { script, longFailures = false }: InstallOptions): InstallPlan {
  if (process.platform === "win32") {
    throw new InstallError("unsupported-platform", "hooks need a POSIX shell; on Windows use WSL, or pith proxy");
  }
  const layout = layoutOf(target);
  const { host, folder, launcher, command } = layout;
  if (longFailures && (!layout.prefix || process.platform !== "linux")) {
    throw new InstallError(
      "unsupported-platform",
      "--long-failures is for the user's settings of claude-code, on Linux",
    );
  }
  const settings = readSettings(layout);
  const hadPrefix = settings !== undefined && hasPrefix(settings, layout);
  const prefix = longFailures || hadPrefix ? layout.prefix : undefined;
  const scripts = {
    [launcher]: launcherText(layout, target.env, script),
    ...(prefix && { [prefix.path]: prefix.text }),
  };
  const changes = Object.entries({ ...scripts, ...layout.files }).flatMap(([path, text]) => {
    if (existsSync(path) && !isOurs(path)) {
      throw new InstallError("foreign-file", `${path} is in the way and is not Pith's; move it and try again`);
    }
    return changeTo(path, text, path in scripts);
  });

  const receipt = readReceipt(layout.receipt);
  receipt.places[folder] ??= {};
  const place = receipt.places[folder];
  if (host.hook && settings && (!hasEntry(settings, host.hook, command) || (longFailures && !hadPrefix))) {
    const { file } = settings;
    const without = removeFromSettings(settings, host.hook, layout, place.insertion);
    const { text, insertion } = addToSettings({ file, text: without }, host.hook, command, prefix);
    place.insertion = insertion;
    if (!existsSync(file)) receipt.created.push(file);
    changes.push(...changeTo(file, text));
  }
  const entry = layout.standIn && placeFor(host.bin, layout.home, target.env);
  if (typeof entry === "string") {
    changes.push(...changesToStandIn(entry, layout.standIn!));
    receipt.standIns = [...new Set([...(receipt.standIns ?? []), entry])];
  }
  receipt.created = [...new Set([...receipt.created, ...changes.flatMap(({ path }) => missingFolders(path))])];
  // The receipt goes first and the settings last, so that an installation that stops halfway can be undone.
  return { changes: [...changeTo(layout.receipt, print(receipt)), ...changes], prune: [] };
}

/** Plans to undo `planInstall`. The launcher stays while the user's settings or another project need it. */
export function planUninstall(target: Target): InstallPlan {
  const layout = layoutOf(target);
  const { host, folder, launcher } = layout;
  const receipt = readReceipt(layout.receipt);
  const prune = receipt.created;
  const changes: Change[] = [];
  const settings = readSettings(layout);
  if (host.hook && settings?.text) {
    const text = removeFromSettings(settings, host.hook, layout, receipt.places[folder]?.insertion);
    const isLeftEmpty = prune.includes(settings.file) && /^\s*(?:\{\s*\}\s*)?$/.test(text);
    // A file that the user has since moved into their dotfiles is theirs, and removing the link would leave the hook.
    const emptied = isLink(settings.file) ? "{}\n" : undefined;
    changes.push(...changeTo(settings.file, isLeftEmpty ? emptied : text));
  }

  if (layout.standIn) {
    const entries = new Set([...(receipt.standIns ?? []), findProgram(host.bin, target.env).file]);
    changes.push(...[...entries].flatMap((entry) => (entry ? changesToStandDown(entry) : [])));
    delete receipt.standIns;
  }

  const places = Object.entries(receipt.places).filter(([other]) => other !== folder && existsSync(other));
  const isLast = places.length === 0;
  const own = [
    ...Object.keys(layout.files),
    ...(layout.prefix ? [layout.prefix.path] : []),
    ...(isLast ? [launcher] : []),
  ];
  changes.push(...own.filter(isOurs).flatMap((path) => changeTo(path, undefined)));
  const created = prune.filter((path) => path !== settings?.file && existsSync(path));
  const rest = { ...receipt, places: Object.fromEntries(places), created };
  changes.push(...changeTo(layout.receipt, isLast ? undefined : print(rest)));
  return { changes, prune };
}

function isOurs(path: string): boolean {
  try {
    return readText(path)?.includes(SIGNATURE) ?? false;
  } catch (error) {
    if (error instanceof InstallError) return false;
    throw error;
  }
}

/** Without a usable receipt the hook can still be removed. Only the folders that were made for it stay. */
function readReceipt(path: string): InstallReceipt {
  try {
    return parseInstallReceipt(parseJson(readText(path) ?? "", path), path);
  } catch (error) {
    if (error instanceof FormatError) return { version: 1, places: {}, created: [] };
    throw error;
  }
}

const print = (receipt: InstallReceipt): string => `${JSON.stringify(receipt, null, 2)}\n`;
