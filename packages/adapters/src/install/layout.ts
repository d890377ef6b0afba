/**
 * Where an installation lives. Hooks and footers name only a launcher in the host's user folder, such as
 * `~/.codex/pith`. That path is short, needs no PATH, is the same on every machine, and stays when Pith is updated or
 * moved, so Codex's trust in the hook stays too. The launcher alone holds this machine's paths.
 */
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { plugins } from "../generated/plugins.js";
import { type Env, type Host, SIGNATURE } from "../hosts/host.js";
import type { Installed } from "../hosts/plugins/installed.js";
import { STAND_IN_COPY } from "../hosts/stand-in.js";
import { type HostName, hosts } from "../hosts/table.js";
import { quote } from "../shell-word.js";
import { readText } from "./changes.js";
import type { SettingsText } from "./settings-text.js";
import { standInText } from "./stand-in.js";

export interface Target {
  host: HostName;
  env: Env;
  /** A project's root. Without it, the user's settings are meant. */
  project?: string | undefined;
}

export interface Layout {
  name: HostName;
  host: Host;
  /** The host's plugin is the relay that a stand-in starts. */
  isRelayed: boolean;
  home: string;
  /** The settings folder of the user or the project. */
  folder: string;
  userFolder: string;
  launcher: string;
  /** The launcher as a shell word. */
  word: string;
  receipt: string;
  /** The hook's shell line. Gemini CLI would put a failed hook's error in the result's place, so it cannot fail. */
  command: string;
  /** The same without that guard. */
  bareCommand: string;
  /** The shell line by which the mod or plugin starts its Pith. */
  serveCommand: string;
  /** The mod, the plugin or the hook's own file, by path. */
  files: Record<string, string>;
  /** The script that stands in for the client. It serves every project, so it is only the user's. */
  standIn?: string | undefined;
  /** The shell prefix, where there can be one. Its path is this machine's, so never in a project. */
  prefix?: { variable: string; path: string; text: string } | undefined;
}

export function layoutOf({ host: name, env, project }: Target): Layout {
  const host = hosts[name];
  const home = resolve(env.HOME || homedir());
  const userFolder = resolve(host.userFolder(env, home));
  const folder = project === undefined ? userFolder : resolve(project, host.projectFolder);
  const launcher = join(userFolder, "pith");
  const wordOf = (path: string): string =>
    path.startsWith(`${home}/`) ? `~/${quote(path.slice(home.length + 1))}` : quote(path);
  const word = wordOf(launcher);
  const bareCommand = `${word} hook ${name}`;
  const command = `${bareCommand} 2>/dev/null || true`;
  const serveCommand = `exec ${word} serve ${name}`;
  const isRelayed = host.plugin?.program === "relay";
  const plugin = isRelayed && project !== undefined ? undefined : host.plugin;
  const standIn =
    plugin && isRelayed ? standInText(name, host.bin, wordOf(join(folder, plugin.file)), word) : undefined;
  const files = Object.entries({
    ...host.files?.(command),
    ...(plugin && { [plugin.file]: pluginText({ host: name, serve: serveCommand, hook: command }) }),
    ...(standIn && { [STAND_IN_COPY]: standIn }),
  }).map(([path, text]) => [join(folder, path), text]);
  const receipt = join(userFolder, "pith-install.json");
  const prefix =
    project === undefined && host.shellPrefix
      ? { ...host.shellPrefix, path: join(folder, host.shellPrefix.file) }
      : undefined;
  return {
    name,
    host,
    isRelayed,
    home,
    standIn,
    prefix,
    folder,
    userFolder,
    launcher,
    word,
    receipt,
    command,
    bareCommand,
    serveCommand,
    files: Object.fromEntries(files),
  };
}

/** The file of a host's plugin. */
export function pluginText(installed: Installed & { host: HostName }): string {
  const name = installed.host;
  const head = `// ${SIGNATURE}. \`pith uninstall ${name}\` removes it.\nconst INSTALLED = ${JSON.stringify(installed)};`;
  return `${head}\n\n${plugins[hosts[name].plugin!.program]}`;
}

/** The settings file that holds the hook, as empty text if it is missing. Nothing for a host that takes a plugin. */
export function readSettings({ host, folder }: Layout): SettingsText | undefined {
  const file = host.hook && join(folder, host.hook.file);
  return file ? { file, text: readText(file) ?? "" } : undefined;
}

/** The launcher of `script`, the `pith` program. It keeps a `PITH_HOME` that the agent's environment may lack. */
export function launcherText({ word }: Layout, env: Env, script: string): string {
  return [
    "#!/bin/sh",
    `# ${SIGNATURE}. The agent runs Pith through this file.`,
    `export PITH_LAUNCHER=${quote(word)}`,
    ...(env.PITH_HOME ? [`[ -n "$PITH_HOME" ] || export PITH_HOME=${quote(resolve(env.PITH_HOME))}`] : []),
    `node=${quote(process.execPath)}`,
    '[ -x "$node" ] || node=node',
    `exec "$node" ${quote(script)} "$@"`,
    "",
  ].join("\n");
}
