import { dialectOf } from "./dialects.js";
import { type Relay, type RelayOptions, startRelay } from "./relay.js";
import { type RewriteOptions, rewriter } from "./rewrite.js";

export interface ProxyOptions extends RelayOptions, RewriteOptions {}

/** Listens on 127.0.0.1, and compacts the tool results in each request to a model on its way to the upstream. */
export function startProxy(options: ProxyOptions): Promise<Relay> {
  const rewrite = rewriter(options);
  return startRelay(options, ({ method, url = "", headers }) => {
    const dialect = method === "POST" ? dialectOf(url) : undefined;
    const isPlain = (headers["content-encoding"] ?? "identity") === "identity";
    return dialect && isPlain ? { request: (body) => rewrite(body, dialect) } : undefined;
  });
}
