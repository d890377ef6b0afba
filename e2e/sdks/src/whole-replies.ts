/**
 * The scripted model only streams. This stands before it, at the providers' own addresses, and gives one JSON reply to a
 * request that asks for that.
 */
import { once } from "node:events";
import { createServer } from "node:https";
import { text } from "node:stream/consumers";
import { accountAnswer } from "../../clients/src/account.js";
import { wholeReply } from "../../clients/src/dialects.js";
import { THREADS } from "../../clients/src/logins.js";
import { nameProviders } from "../../clients/src/namespace.js";

/** Resolves to the function that closes it. With `isBilled`, a reply counts a token for four characters of its request. */
export async function withWholeReplies(model: string, isBilled: boolean): Promise<() => void> {
  const server = createServer(nameProviders(), async (request, response) => {
    const body = await text(request);
    if (request.method !== "POST" || !request.url!.startsWith("/v1/")) {
      const answer = accountAnswer(request.url!, { flags: THREADS });
      return void response.writeHead(answer ? 200 : 404).end(JSON.stringify(answer ?? {}));
    }
    const answer = await fetch(model + request.url, { method: "POST", body });
    const tokens = isBilled ? body.length >> 2 : 1;
    const sent = (await answer.text()).replaceAll('"input_tokens":1,', `"input_tokens":${tokens},`);
    const isWhole = answer.ok && !JSON.parse(body).stream;
    response.writeHead(answer.status, {
      "content-type": answer.ok && !isWhole ? "text/event-stream" : "application/json",
    });
    response.end(
      isWhole
        ? JSON.stringify(wholeReply([...sent.matchAll(/^data: (\{.*)$/gm)].map(([, json]) => JSON.parse(json!))))
        : sent,
    );
  });
  await once(server.listen(443, "127.0.0.1"), "listening");
  return () => server.close().closeAllConnections();
}
