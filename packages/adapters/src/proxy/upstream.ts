import http, { type ClientRequest, type IncomingMessage } from "node:http";
import https from "node:https";
import type { Env } from "../hosts/host.js";
import { type Outbound, outbound } from "./outbound.js";
import { isOwnUser } from "./peer.js";
import { ProxyError } from "./proxy-error.js";
import type { Refusal } from "./refusals.js";

/** Checks a base URL. Its errors do not quote it, since it may hold a password. */
export function parseUpstream(base: string): URL {
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new ProxyError("bad-upstream", "the upstream must be an http:// or https:// URL");
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new ProxyError("bad-upstream", "the upstream URL may have a path, but no user, password, query or fragment");
  }
  return url;
}

/** The one server that a relay talks to. A request chooses its path there, and never the host. */
export class Upstream {
  private readonly transport: typeof http | typeof https;

  private constructor(
    readonly url: URL,
    private readonly outbound: Outbound,
  ) {
    this.transport = url.protocol === "https:" ? https : http;
  }

  static async open(base: string, env: Env = process.env): Promise<Upstream> {
    const url = parseUpstream(base);
    return new Upstream(url, await outbound(url, env));
  }

  /** For an error message. */
  get name(): string {
    return this.url.origin + (this.outbound.via ? ` through ${this.outbound.via}` : "");
  }

  /** Every user of a machine can reach loopback, and none but this one may act with its credential. */
  screen({ socket }: IncomingMessage): Refusal | undefined {
    if (!this.outbound.addsCredential || isOwnUser(socket)) return undefined;
    const message = "this proxy holds a credential, so it serves only the user who started it";
    return { status: 403, code: "foreign-user", message };
  }

  /** `headers` are names and values in turn. */
  request(method: string | undefined, path: string, headers: readonly string[]): ClientRequest {
    // Base URLs are written with and without `/v1`, so one that both sides have is sent once.
    const prefix = this.url.pathname.replace(path.startsWith("/v1/") ? /(?:\/v1)?\/?$/ : /\/$/, "");
    const options = { method, path: prefix + path, headers: ["Host", this.url.host, ...headers] };
    return this.transport.request(this.url, { ...options, ...this.outbound.options });
  }

  close(): void {
    this.outbound.options.agent.destroy();
  }
}
