import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Client, type ClientName, clients } from "./clients.js";

const root = process.env.PITH_CLIENTS_DIR ?? fileURLToPath(new URL("../.installed", import.meta.url));

const folderOf = (name: ClientName, version?: string): string => join(root, version ? `${name}@${version}` : name);

/** The installed client's executable. */
export const binOf = (name: ClientName, version?: string): string =>
  join(folderOf(name, version), "node_modules", clients[name].bin);

/** The Node that the client runs on. */
export const nodeOf = (name: ClientName): string =>
  "node" in clients[name] ? join(root, name, "node_modules/.bin/node") : process.execPath;

export function versionOf(name: ClientName): string {
  const manifest = join(root, name, "node_modules", clients[name].package, "package.json");
  return JSON.parse(readFileSync(manifest, "utf8")).version;
}

/** Installs the client's latest release, or `version`, from npm. It needs the network, so call it before `rerunIsolated`. */
export function installClient(name: ClientName, { reuse, version }: { reuse?: boolean; version?: string } = {}): void {
  if (reuse && existsSync(binOf(name, version))) return;
  const folder = folderOf(name, version);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const client: Client = clients[name];
  const packages = [`${client.package}@${version ?? "latest"}`, ...(client.node ? [`node@${client.node}`] : [])];
  const args = ["install", "--prefix", folder, "--no-audit", "--no-fund", ...packages];
  execFileSync("npm", args, { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
}
