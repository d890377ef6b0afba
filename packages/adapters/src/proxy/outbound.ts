/**
 * Reaches the upstream the way that the agent would have: through the HTTP proxy that the environment names, trusting
 * the authorities that it and the system name. Node reads none of these by itself, but for `NODE_EXTRA_CA_CERTS`.
 */
import { readdirSync, readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { BlockList, isIP } from "node:net";
import { delimiter, join } from "node:path";
import tls from "node:tls";
import type { Env } from "../hosts/host.js";
import { ProxyError } from "./proxy-error.js";

/** Under the five seconds after which many servers drop an idle connection, so that none is reused as it closes. */
const IDLE_MS = 4000;
const CA_FILES = ["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "CODEX_CA_CERTIFICATE", "REQUESTS_CA_BUNDLE"];
/** Where Debian and Alpine, Red Hat, and SUSE keep the system's authorities. */
const SYSTEM_CA_FILES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
];
const LOOPBACK = "localhost,127.0.0.0/8,::1";

export interface Outbound {
  /** Options for each request to the upstream. */
  options: { agent: http.Agent; secureContext?: tls.SecureContext };
  /** The variable that names the HTTP proxy in use, if one is. */
  via?: string;
  /** Requests gain a credential on their way: a client certificate, or the HTTP proxy's password. */
  addsCredential: boolean;
}

/** Optional peers, since only those behind an HTTP proxy need one. The `pith` command and its plugins hold all three. */
const AGENTS = {
  "http-proxy-agent": async () => (await import("http-proxy-agent")).HttpProxyAgent,
  "https-proxy-agent": async () => (await import("https-proxy-agent")).HttpsProxyAgent,
  "socks-proxy-agent": async () => (await import("socks-proxy-agent")).SocksProxyAgent,
};

export async function outbound(upstream: URL, env: Env): Promise<Outbound> {
  const proxy = proxyFor(upstream, env);
  const isSecure = upstream.protocol === "https:";
  const trust = isSecure || proxy?.url.protocol === "https:" ? { secureContext: secureContext(env) } : {};
  const pool = { keepAlive: true, timeout: IDLE_MS };
  const hasCertificate = "secureContext" in trust && env.CLAUDE_CODE_CLIENT_CERT && env.CLAUDE_CODE_CLIENT_KEY;
  const addsCredential = Boolean(hasCertificate || proxy?.url.username || proxy?.url.password);
  if (!proxy) return { options: { agent: new (isSecure ? https : http).Agent(pool), ...trust }, addsCredential };

  const name = `${proxy.url.protocol.startsWith("socks") ? "socks" : isSecure ? "https" : "http"}-proxy-agent` as const;
  const Agent = await AGENTS[name]().catch((error: NodeJS.ErrnoException) => {
    if (!error.code?.endsWith("MODULE_NOT_FOUND")) throw error;
    throw new ProxyError("bad-upstream", `${proxy.variable} is set, and to follow it Pith needs: npm install ${name}`);
  });
  // These agents would also apply a timeout to a model that is slow to answer, so their connections are not kept.
  return { options: { agent: new Agent(proxy.url, trust as object), ...trust }, via: proxy.variable, addsCredential };
}

/** What makes an agent reach Pith on loopback directly, and everything else as before. */
export function bypassingLoopback({ no_proxy, NO_PROXY }: Env): Record<string, string> {
  // `*` means every host only where it stands alone.
  const extend = (list = ""): string => (list.trim() === "*" ? list : [list, "127.0.0.1"].filter(Boolean).join(","));
  return { no_proxy: extend(no_proxy || NO_PROXY), NO_PROXY: extend(NO_PROXY || no_proxy) };
}

function proxyFor(upstream: URL, env: Env): { url: URL; variable: string } | undefined {
  // Claude Code and Gemini CLI also send HTTPS through `HTTP_PROXY` where that is all there is.
  const kinds = upstream.protocol === "https:" ? ["https", "all", "http"] : ["http", "all"];
  const names = kinds.flatMap((kind) => [`${kind}_proxy`, `${kind}_proxy`.toUpperCase()]);
  const variable = names.find((name) => env[name]?.trim());
  if (!variable || isListed(upstream, env.no_proxy || env.NO_PROXY || "")) return undefined;

  const value = env[variable]!.trim();
  const url = URL.parse(value.includes("://") ? value : `http://${value}`);
  // Another machine cannot reach this one's loopback, and has no need to see the key.
  if (isListed(upstream, LOOPBACK) && !(url && isListed(url, LOOPBACK))) return undefined;
  if (!url || !/^(?:https?|socks(?:4a?|5h?)?):$/.test(url.protocol)) {
    // The value is not quoted, since it may hold a password.
    throw new ProxyError("bad-upstream", `${variable} must be an http://, https:// or socks5:// URL`);
  }
  return { url, variable };
}

/** Whether a `NO_PROXY` list names a host: as `*`, by a domain above it, or by its address or network. */
function isListed(url: URL, list: string): boolean {
  const host = url.hostname.replace(/^\[|\]$|\.$/g, "");
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  const family = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");
  return (list.toLowerCase().match(/[^\s,]+/g) ?? []).some((entry) => {
    const [, written = entry, only = port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    const [name = "", bits] = written.replace(/^\*?\.|[[\]]|\.$/g, "").split("/");
    if (only !== port) return false;
    if (!isIP(name)) return name === "*" || `.${host}`.endsWith(`.${name}`);
    const width = isIP(name) === 6 ? 128 : 32;
    const network = new BlockList();
    network.addSubnet(name, /^\d+$/.test(bits ?? "") ? Math.min(Number(bits), width) : width, family(name));
    return network.check(host, family(host));
  });
}

/** Agents differ in which of these they read, so all count. */
function secureContext(env: Env): tls.SecureContext {
  const folders = env.SSL_CERT_DIR?.split(delimiter) ?? [];
  const inFolders = folders.flatMap((folder) =>
    unlessUnreadable(() => readdirSync(folder).map((n) => join(folder, n))),
  );
  const files = [...CA_FILES.flatMap((name) => env[name] || []), ...inFolders, ...SYSTEM_CA_FILES];
  const pem = files.flatMap((file) => unlessUnreadable(() => [readFileSync(file, "utf8")]));
  // From Node 22.15, which also reads the stores of macOS and Windows.
  const { getCACertificates: stored } = tls as { getCACertificates?(store: string): string[] };
  const ca = [...new Set([...tls.rootCertificates, ...(stored?.("system") ?? []), ...pem])];

  const { CLAUDE_CODE_CLIENT_CERT: cert, CLAUDE_CODE_CLIENT_KEY: key } = env;
  const passphrase = env.CLAUDE_CODE_CLIENT_KEY_PASSPHRASE;
  try {
    return tls.createSecureContext({
      ca,
      ...(cert && key && { cert: readFileSync(cert), key: readFileSync(key), passphrase }),
    });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ProxyError("agent-config", `cannot use CLAUDE_CODE_CLIENT_CERT and CLAUDE_CODE_CLIENT_KEY (${code})`);
  }
}

/** As OpenSSL does, a place that cannot be read adds no authority. */
function unlessUnreadable(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
