/** What the proxy does, inside the process. */
import type { BytesReader, ReadRequest } from "../requests/bytes.js";
import { dialectOf } from "../requests/dialects.js";
import { splice } from "../requests/json-spans.js";
import { type Plan, sendAttempts } from "./send.js";

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

export function wrapFetch(inner: Fetch, plan: Plan, reader: BytesReader): Fetch {
  return async (input, init) => {
    const request = typeof input === "object" && "url" in input ? input : undefined;
    const url = request?.url ?? String(input);
    if ((init?.method ?? request?.method)?.toUpperCase() !== "POST" || !dialectOf(url)) return inner(input, init);
    const headers = new Headers(init?.headers ?? request?.headers);
    const body = isSealed(headers) ? undefined : await bytesOf(init?.body, request);
    if (!body) return inner(input, init);
    headers.delete("content-length");
    let read: ReadRequest | undefined;
    const attempt = await plan(() => {
      read = reader.read(body, url);
      return read?.request;
    });
    // A request's body can be read only once, and a second attempt may follow.
    return sendAttempts(attempt, (changes) =>
      changes.length > 0
        ? inner(input, { ...init, headers, body: splice(body, read!.editsOf(changes)).toString() })
        : inner(request?.clone() ?? input, init),
    );
  };
}

/** A body that is compressed cannot be read, and one that is signed cannot be changed. */
function isSealed(headers: Headers): boolean {
  const isCompressed = (headers.get("content-encoding") ?? "identity") !== "identity";
  return isCompressed || headers.has("content-digest") || /^AWS4-/.test(headers.get("authorization") ?? "");
}

/** Nothing for a stream or a form, which no SDK sends a history in. */
async function bytesOf(body: RequestInit["body"], request: Request | undefined): Promise<Buffer | undefined> {
  if (typeof body === "string") return Buffer.from(body);
  // Copies, since the reader keeps them and their owner may write to them again.
  if (ArrayBuffer.isView(body)) return Buffer.from(new Uint8Array(body.buffer, body.byteOffset, body.byteLength));
  if (body instanceof ArrayBuffer) return Buffer.from(new Uint8Array(body));
  return body == null && request?.body ? Buffer.from(await request.clone().arrayBuffer()) : undefined;
}
