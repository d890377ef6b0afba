import type { IncomingHttpHeaders } from "node:http";
import { setImmediate } from "node:timers/promises";
import type { Store } from "@pith/ccr-cache";
import { type GuardedAttempt, guardEditor } from "../access/guard.js";
import { Readers } from "../access/readers.js";
import { stringOf } from "../json-value.js";
import { BytesReader } from "../requests/bytes.js";
import { dialectOf } from "../requests/dialects.js";
import { type Attempt, createEditor, type EditorOptions, type RecoveryFor } from "../requests/editor.js";
import { splice } from "../requests/json-spans.js";
import { type Interceptor, type Relay, type RelayOptions, startRelay } from "./relay.js";
import { watchUsage } from "./reply.js";

export interface ProxyOptions extends RelayOptions, EditorOptions {
  /** In place of the compactor's own `recovery`. */
  recoveryFor?: RecoveryFor;
  /** The compactor's, to keep who was shown which original. Default: only this process knows. */
  store?: Pick<Store, "journals">;
  /** All requests are one person's, whose agent may fetch whatever its summaries and other sessions name. */
  isPersonal?: boolean;
}

/** The headers in which a client names whom a request is for, or the run that it is part of. Neither is sent on. */
export const SCOPE_HEADER = "pith-scope";
export const RUN_HEADER = "pith-run";

const LARGE_BYTES = 4 << 20;
const KEPT_BY_PROVIDER =
  "a client keeps its history on the server (thread, previous_response_id or conversation), so Pith can save little; have it send the whole history";

/** Listens on 127.0.0.1, and edits the history in each request to a model on its way to the upstream. */
export function startProxy(options: ProxyOptions): Promise<Relay> {
  const edit = guardEditor(createEditor(options), new Readers(options.store));
  const reader = new BytesReader();
  let hasToldOfPartial = false;

  function interceptorOf(url: string, headers: IncomingHttpHeaders): Interceptor {
    const [scope, run] = [SCOPE_HEADER, RUN_HEADER].map((name) => stringOf(headers[name]) || undefined);
    // An agent client, which is one person's too, gives the tool of `pith mcp` this prefix.
    const isGuarded = (tool: string): boolean =>
      (scope ?? run) !== undefined || !(options.isPersonal || tool.startsWith("mcp__"));
    let sent: GuardedAttempt | undefined;
    let bodyOf: ((attempt: Attempt) => Buffer) | undefined;
    return {
      without: [SCOPE_HEADER, RUN_HEADER],
      async request(body) {
        const read = reader.read(body, url);
        if (!read) return body;
        if (read.request.isPartial && !hasToldOfPartial) {
          hasToldOfPartial = true;
          options.log?.(KEPT_BY_PROVIDER);
        }
        // Reading megabytes has taken a while, and others may be waiting.
        if (body.length > LARGE_BYTES) await setImmediate();
        bodyOf = ({ changes }) => splice(body, read.editsOf(changes));
        sent = await edit(read.request, { recoveryFor: options.recoveryFor, scope, run, isGuarded });
        return bodyOf(sent);
      },
      async retry(status, message) {
        const next = await sent?.settle(status, message);
        if (next) sent = next;
        return next && bodyOf!(next);
      },
      response(reply) {
        // A reply may stream for minutes, and need not hold the request for so long.
        const { count, calls } = sent ?? {};
        [sent, bodyOf] = [undefined, undefined];
        if (count) watchUsage(reply, calls?.takeJson).then(count);
      },
    };
  }

  return startRelay(options, ({ method, url = "", headers }) => {
    const isPlain = (headers["content-encoding"] ?? "identity") === "identity";
    return method === "POST" && isPlain && dialectOf(url) ? interceptorOf(url, headers) : undefined;
  });
}
