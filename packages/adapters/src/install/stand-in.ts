/** Where the script that stands in for a client goes (see `hosts/stand-in.ts`), what it says, and how it is undone. */
import * as fs from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { findProgram } from "@pith/router-policy/process";
import { type Env, SIGNATURE } from "../hosts/host.js";
import type { Obstacle } from "../hosts/obstacle.js";
import { asideOf, RELAY_VARIABLE } from "../hosts/stand-in.js";
import { type Change, changeTo, isLink } from "./changes.js";

/** The script's signature lies within these. The client in its place may have hundreds of megabytes. */
const HEAD_BYTES = 100;
/** The system's packages, Homebrew and Nix fail or complain when one of their files is another's. */
const MANAGED = /^\/(?:usr\/)?s?bin\/|^\/(?:nix|snap)\/|\/(?:Cellar|Caskroom)\//;

/** `relay` and `launcher` are shell words. They are under `~`, so whoever else runs this file gets the client alone. */
export function standInText(host: string, bin: string, relay: string, launcher: string): string {
  const aside = basename(asideOf(bin));
  return `#!/bin/sh
# ${SIGNATURE}. \`pith uninstall ${host}\` removes it.
# It runs ${bin} through Pith, or without Pith if that does not start.
# To undo it by hand: if this folder holds ${aside}, move that over this file. If not, delete this file.

find_client() {
  [ -x "\${0%/*}/${aside}" ] && echo "\${0%/*}/${aside}" && return
  set -f
  IFS=:
  for folder in $PATH; do
    file=\${folder:-.}/${bin}
    [ -f "$file" ] && [ -x "$file" ] || continue
    command -p head -c ${HEAD_BYTES} "$file" | command -p grep -q 'pith install' && file=\${folder:-.}/${aside}
    [ -x "$file" ] && echo "$file" && return
  done
  return 1
}

# The relay prints one line for this shell, and stays until the client ends. If it is killed, it returns on its port.
run_relay() {
  trap '' HUP INT QUIT
  state=$(command -p mktemp) || return
  trap 'command -p rm -f "$state"; exit' TERM EXIT
  while "$pith_node" "$pith_relay" "$state" $$ "$pith_input" "$@"; [ $? -gt 128 ] && [ -s "$state" ]; do
    command -p sleep 0.1
  done
}

pith_client=$(find_client) || { echo "${bin}: not found. Only Pith's stand-in is left: $0" >&2 && exit 127; }
pith_relay=${relay}
if [ -f "$pith_relay" ] && [ "$${RELAY_VARIABLE}" != proxy ]; then
  unset ${RELAY_VARIABLE}
  pith_node=$(eval "$(command -p grep -s '^node=' ${launcher})"; echo "$node")
  [ -x "$pith_node" ] || pith_node=node
  [ -t 0 ] && pith_input=terminal || pith_input=other
  command eval "$( (run_relay "$pith_client" "$@" </dev/null 2>/dev/null &) | command -p head -n 1)"
fi
exec "$pith_client" "$@"
`;
}

export function isStandIn(file: string): boolean {
  if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() || !can(fs.constants.R_OK, file)) return false;
  const head = Buffer.alloc(HEAD_BYTES);
  const descriptor = fs.openSync(file, "r");
  try {
    fs.readSync(descriptor, head);
  } finally {
    fs.closeSync(descriptor);
  }
  return head.includes(SIGNATURE);
}

/**
 * The file that makes the plain name `bin` start the script. A folder of the user's that comes before the client on the
 * PATH is best, because an update of the client leaves it alone.
 */
export function placeFor(bin: string, home: string, env: Env): string | Obstacle {
  const entry = findProgram(bin, env).file;
  if (!entry) return { stops: "plugin", cause: `${bin} is not on the PATH`, remedy: "run pith install once it is" };
  if (isStandIn(entry) && can(fs.constants.W_OK, dirname(entry))) return entry;

  const folders = (env.PATH ?? "")
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => resolve(folder));
  const earlier = folders.slice(0, Math.max(0, folders.indexOf(dirname(entry))));
  const pith = findProgram("pith", env).file;
  // Any other may be on the PATH for this project or this shell only, as may the one that `npx` adds.
  const lasting = [join(home, ".local/bin"), join(home, "bin"), "/usr/local/bin", pith && dirname(pith)];
  const isFree = (folder: string): boolean =>
    (fs.existsSync(folder) ? can(fs.constants.W_OK, folder) : folder.startsWith(`${home}/`)) &&
    !folder.includes("/node_modules/") &&
    !fs.lstatSync(join(folder, bin), { throwIfNoEntry: false });
  const folder = earlier.find((each) => lasting.includes(each) && isFree(each));
  if (folder) return join(folder, bin);
  if (canSetAside(entry)) return entry;
  return {
    stops: "plugin",
    cause: `Pith may not stand in for ${entry}, and no folder of yours comes before it on the PATH`,
    remedy: `put ~/.local/bin at the start of your PATH and run pith install again, or start it as pith proxy -- ${bin}`,
  };
}

function canSetAside(entry: string): boolean {
  const real = fs.realpathSync(entry);
  // The one program behind the links of Volta or mise tells by the link's name what to run.
  const goesByName = !real.includes("/node_modules/") && !basename(real).startsWith(basename(entry));
  return can(fs.constants.W_OK, dirname(entry)) && !goesByName && !MANAGED.test(entry) && !MANAGED.test(real);
}

export function changesToStandIn(place: string, text: string): Change[] {
  const isTaken = fs.existsSync(place) && !isStandIn(place);
  return isTaken ? [{ path: place, action: "replace", text }] : changeTo(place, text, true);
}

/** Gives the client its entry back, unless an update has done so, or the client has been removed. */
export function changesToStandDown(place: string): Change[] {
  const aside = asideOf(place);
  const hasAside = fs.existsSync(aside) || isLink(aside);
  if (isStandIn(place)) return [{ path: place, action: hasAside ? "restore" : "remove" }];
  return hasAside ? [{ path: aside, action: "remove" }] : [];
}

function can(mode: number, path: string): boolean {
  try {
    fs.accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}
