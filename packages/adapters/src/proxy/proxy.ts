import { setImmediate } from "node:timers/promises";
import { BytesReader } from "../requests/bytes.js";
import { dialectOf } from "../requests/dialects.js";
import { type Attempt, createEditor, type EditorOptions, type RecoveryFor } from "../requests/editor.js";
import { splice } from "../requests/json-spans.js";
import { type Interceptor, type Relay, type RelayOptions, startRelay } from "./relay.js";
import { watchUsage } from "./reply.js";

export interface ProxyOptions extends RelayOptions, EditorOptions {
  /** In place of the compactor's own `recovery`. */
  recoveryFor?: RecoveryFor;
}

const LARGE_BYTES = 4 << 20;

/** Listens on 127.0.0.1, and edits the history in each request to a model on its way to the upstream. */
export function startProxy(options: ProxyOptions): Promise<Relay> {
  const edit = createEditor(options);
  const reader = new BytesReader();

  function interceptorOf(url: string): Interceptor {
    let sent: Attempt | undefined;
    let bodyOf: ((attempt: Attempt) => Buffer) | undefined;
    return {
      async request(body) {
        const read = reader.read(body, url);
        if (!read) return body;
        // Reading megabytes has taken a while, and others may be waiting.
        if (body.length > LARGE_BYTES) await setImmediate();
        bodyOf = ({ changes }) => splice(body, read.editsOf(changes));
        sent = await edit(read.request, { recoveryFor: options.recoveryFor });
        return bodyOf(sent);
      },
      async retry(status, message) {
        const next = await sent?.settle(status, message);
        if (next) sent = next;
        return next && bodyOf!(next);
      },
      response(reply) {
        // A reply may stream for minutes, and need not hold the request for so long.
        const { count } = sent ?? {};
        [sent, bodyOf] = [undefined, undefined];
        if (count) watchUsage(reply).then(count);
      },
    };
  }

  return startRelay(options, ({ method, url = "", headers }) => {
    const isPlain = (headers["content-encoding"] ?? "identity") === "identity";
    return method === "POST" && isPlain && dialectOf(url) ? interceptorOf(url) : undefined;
  });
}
