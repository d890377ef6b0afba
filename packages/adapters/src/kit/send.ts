import type { GuardedAttempt } from "../access/guard.js";
import { fieldsOf } from "../json-value.js";
import type { Change } from "../requests/node.js";
import { isRefused } from "../requests/refusal.js";
import type { ModelRequest } from "../requests/request.js";
import { usageIn, usageOfResponse } from "../requests/usage.js";

/** Plans a request's edits, and never rejects. With `isOffered`, the model has the recovery tool whatever the request lists. */
export type Plan = (read: () => ModelRequest | undefined, isOffered?: boolean) => Promise<GuardedAttempt | undefined>;

/** As an SDK's errors say it, or those that a framework has put around them. */
function refusalIn(error: unknown, depth = 0): { status: number; message: string } | undefined {
  const { status, statusCode, message, cause } = fieldsOf(error);
  const own = [status, statusCode].find((code) => typeof code === "number");
  if (own !== undefined) return { status: own, message: String(message ?? "") };
  return cause && depth < 8 ? refusalIn(cause, depth + 1) : undefined;
}

/** Sends an attempt, and each that is to be made in its place. `send` answers with a `Response`, or throws for an error. */
export async function sendAttempts<Answer>(
  attempt: GuardedAttempt | undefined,
  send: (changes: readonly Change[]) => Answer | PromiseLike<Answer>,
): Promise<Answer> {
  if (!attempt) return send([]);
  const settle = (status: number, message?: string) => attempt.settle(status, message).catch(() => undefined);
  let answer: Answer;
  try {
    answer = await send(attempt.changes);
  } catch (error) {
    const refusal = refusalIn(error);
    const next = refusal && (await settle(refusal.status, refusal.message));
    if (!next) throw error;
    return sendAttempts(next, send);
  }
  if (!isResponse(answer)) {
    await settle(200);
    const { stream } = fieldsOf(answer);
    if (stream instanceof ReadableStream) return { ...answer, stream: stream.pipeThrough(watching(attempt)) };
    attempt.calls?.take(answer);
    await attempt.count(usageIn(answer));
    return answer;
  }
  const message = isRefused(answer.status)
    ? await answer
        .clone()
        .text()
        .catch(() => undefined)
    : undefined;
  const next = await settle(answer.status, message);
  if (next) return sendAttempts(next, send);
  if (answer.ok && answer.body instanceof ReadableStream) {
    const reading = usageOfResponse(answer, attempt.calls?.takeJson).then(attempt.count);
    attempt.follow?.(reading);
  } else await attempt.count(undefined);
  return answer;
}

/** Passes on the parts of an AI SDK stream, whose last has the counts. */
function watching({ calls, count }: GuardedAttempt): TransformStream {
  let finish: unknown;
  return new TransformStream({
    transform(part, stream) {
      const { type } = fieldsOf(part);
      if (type === "tool-call") calls?.take(part);
      else if (type === "finish") finish = part;
      stream.enqueue(part);
    },
    flush: () => count(usageIn(finish)),
  });
}

/** Not `instanceof`: a user's `fetch` may have a `Response` of its own. */
const isResponse = (answer: unknown): answer is Response =>
  typeof fieldsOf(answer).status === "number" && typeof fieldsOf(answer).clone === "function";
