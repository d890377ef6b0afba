import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { HarnessError } from "../errors.js";
import { type Fields, objectOrText } from "../json-value.js";
import type { Piece } from "./splits.js";
import { encodeResponse, type RecordedResponse } from "./wire.js";

export interface Arrival {
  path: string;
  headers: Fields;
  body: Fields | string;
}

export interface Reply {
  response: RecordedResponse;
  /** Stops a stream after so many events, until `wait` resolves. */
  pause?: { after: number; wait(): Promise<unknown> };
}

/** Gives the reply to a request. Without one, the status is 404. */
export type Answer = (arrival: Arrival) => Reply | undefined;

export interface RecordedUpstream {
  url: string;
  /** Sets what is answered from now on, and how it is cut. */
  serve(answer: Answer, cut: (body: Buffer) => Piece[]): void;
  close(): Promise<void>;
}

/** Headers of the recording that would be untrue of the body as it is served again. */
const FRAMING = /^(?:content-length|content-encoding|transfer-encoding|connection)$/i;

/** A loopback server that answers POSTs as it is told. */
export async function startRecordedUpstream(port = 0): Promise<RecordedUpstream> {
  let current: Parameters<RecordedUpstream["serve"]> = [() => undefined, () => []];
  const server = createServer(async (request, response) => {
    // The port may serve another fixture next, so no connection is left for the proxy to reuse.
    response.setHeader("connection", "close");
    const [answer, cut] = current;
    try {
      const arrival = { path: request.url!, headers: request.headers, body: objectOrText(await text(request)) };
      const reply = request.method === "POST" && answer(arrival);
      if (!reply) return void response.writeHead(404).end();
      const { response: recorded, pause } = reply;
      response.setHeader("content-type", recorded.type === "json" ? "application/json" : "text/event-stream");
      for (const [name, value] of Object.entries(recorded.headers ?? {})) {
        if (!FRAMING.test(name)) response.setHeader(name, value);
      }
      response.writeHead(recorded.status ?? 200);
      const write = async (part: RecordedResponse): Promise<void> => {
        for (const piece of cut(encodeResponse(part))) {
          response.write(piece.bytes);
          await (piece.pause ? sleep(1) : setImmediate());
        }
      };
      if (pause && recorded.type === "streaming") {
        await write({ ...recorded, events: recorded.events.slice(0, pause.after) });
        await pause.wait();
        await write({ ...recorded, events: recorded.events.slice(pause.after) });
      } else await write(recorded);
      response.end();
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new HarnessError("cannot-listen", `the recorded upstream cannot listen on port ${port} (${code})`);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    serve(...next) {
      current = next;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
