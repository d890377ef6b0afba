import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Whether this process was started by `rerunIsolated`. */
export const isolated: boolean = process.env.PITH_CLIENTS_ISOLATED === "1";

/** The system's authorities. After `nameProviders`, the scripted model's certificate is the only one. */
export const AUTHORITIES = "/etc/ssl/certs/ca-certificates.crt";

/** Where the clients and SDKs go when nobody has set a base URL. */
const PROVIDERS = [
  "api.anthropic.com",
  "api.openai.com",
  "chatgpt.com",
  "generativelanguage.googleapis.com",
  "cloudcode-pa.googleapis.com",
  "aiplatform.googleapis.com",
  "oauth2.googleapis.com",
  "www.googleapis.com",
  "bedrock-runtime.us-east-1.amazonaws.com",
];

/** Runs this script again, with the same arguments, in new network and mount namespaces. Returns its exit code. */
export function rerunIsolated(): number {
  const script = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status, error } = spawnSync(
    "unshare",
    ["--map-root-user", "--net", "--mount", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...script],
    { stdio: "inherit", env: { ...process.env, PITH_CLIENTS_ISOLATED: "1" } },
  );
  if (error) throw new Error("The clients run only on Linux, with `unshare` (util-linux) and `ip` (iproute2)");
  return status ?? 1;
}

/** Throws unless nothing but loopback can be reached. A namespace may hold idle tunnel devices, so routes decide. */
export function assertLoopbackOnly(): void {
  const rows = (file: string): string[] => readFileSync(`/proc/self/net/${file}`, "utf8").split("\n").filter(Boolean);
  if (!isolated || rows("route").length > 1) {
    throw new Error("Refusing to run a client outside a loopback-only network namespace");
  }
}

let identity: { key: Buffer; cert: Buffer } | undefined;

/** Gives the providers' names to loopback, in this namespace alone. Returns what a server there proves them with. */
export function nameProviders(): { key: Buffer; cert: Buffer } {
  assertLoopbackOnly();
  if (identity) return identity;
  const folder = mkdtempSync(join(tmpdir(), "pith-providers-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const run = (line: string): unknown => execFileSync("sh", ["-c", line], { cwd: folder, stdio: "pipe" });
  const request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1";
  mkdirSync(join(folder, "certs"));
  run(`${request} -subj /CN=authority -keyout authority.key -out certs/ca-certificates.crt`);
  run(
    `${request} -subj /CN=provider -keyout key -out cert -CA certs/ca-certificates.crt -CAkey authority.key ` +
      `-addext basicConstraints=CA:false -addext subjectAltName=${PROVIDERS.map((name) => `DNS:${name}`).join()}`,
  );
  writeFileSync(join(folder, "hosts"), `127.0.0.1 localhost ${PROVIDERS.join(" ")}\n`);
  run("mount --bind hosts /etc/hosts && mount --bind certs /etc/ssl/certs");
  identity = { key: readFileSync(join(folder, "key")), cert: readFileSync(join(folder, "cert")) };
  return identity;
}
