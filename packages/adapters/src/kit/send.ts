import { fieldsOf } from "../json-value.js";
import { splice } from "../proxy/json-spans.js";
import type { Attempt } from "../proxy/rewrite.js";

/** Plans a request's edits, and never rejects. With `isOffered`, the model has the recovery tool whatever the body lists. */
export type Editor = (body: Buffer, url: string, isOffered?: boolean) => Promise<Attempt | undefined>;

/** As an SDK's errors say it, or those that a framework has put around them. */
function statusOf(error: unknown, depth = 0): number | undefined {
  const { status, statusCode, cause } = fieldsOf(error);
  const own = [status, statusCode].find((code) => typeof code === "number");
  return own ?? (cause && depth < 8 ? statusOf(cause, depth + 1) : undefined);
}

/**
 * Sends an attempt and, if the provider refuses it, the one to make in its place. `send` gets nothing where the request
 * is to go as it is, and either answers with a `Response` or throws for an error.
 */
export async function sendAttempts<Answer>(
  first: Attempt | undefined,
  body: Buffer,
  send: (edited: Buffer | undefined) => Answer | PromiseLike<Answer>,
): Promise<Answer> {
  if (!first) return send(undefined);
  async function make(attempt: Attempt) {
    const sending = (async () => send(attempt.edits.length > 0 ? splice(body, attempt.edits) : undefined))();
    const status = await sending.then((answer) => (isResponse(answer) ? answer.status : 200), statusOf);
    const next = status === undefined ? undefined : await attempt.settle(status).catch(() => undefined);
    return { sending, status, next };
  }
  const refused = await make(first);
  if (!refused.next) return refused.sending;
  const second = await make(refused.next);
  // If the other request is refused too, the fault lies elsewhere, and the first answer describes it.
  const [kept, dropped] = second.status === refused.status ? [refused, second] : [second, refused];
  dropped.sending.then((answer) => (isResponse(answer) ? answer.body?.cancel() : undefined)).catch(() => {});
  return kept.sending;
}

/** Not `instanceof`: a user's `fetch` may have a `Response` of its own. */
const isResponse = (answer: unknown): answer is Response =>
  typeof fieldsOf(answer).status === "number" && "headers" in fieldsOf(answer);

/** The same for a request that is an object. Without `send`, resolves to the edited request. */
export async function sendJson(
  request: object,
  edit: (body: Buffer) => Promise<Attempt | undefined>,
  send?: (request: object) => unknown,
): Promise<unknown> {
  const body = Buffer.from(JSON.stringify(request));
  const attempt = await edit(body);
  // Only the history is taken from the JSON, so that tools keep their functions.
  const requestOf = (edited: Buffer | undefined): object => {
    if (!edited) return request;
    const parsed = JSON.parse(edited.toString());
    const key = ["messages", "input", "contents"].find((each) => Array.isArray(parsed[each]))!;
    return { ...request, [key]: parsed[key] };
  };
  if (send) return sendAttempts(attempt, body, (edited) => send(requestOf(edited)));
  return requestOf(attempt?.edits.length ? splice(body, attempt.edits) : undefined);
}
