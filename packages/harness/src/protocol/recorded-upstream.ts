import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { HarnessError } from "../errors.js";
import type { Piece } from "./splits.js";
import type { RecordedResponse } from "./wire.js";

export interface RecordedUpstream {
  url: string;
  /** Sets how the response is cut from now on, and gives the list that collects the requests' bodies. */
  serve(pieces: readonly Piece[]): string[];
  close(): Promise<void>;
}

/** Headers of the recording that would be untrue of the body as it is served again. */
const FRAMING = /^(?:content-length|content-encoding|transfer-encoding|connection)$/i;

/** A loopback server that answers every POST with a recorded response. */
export async function startRecordedUpstream(recorded: RecordedResponse, port = 0): Promise<RecordedUpstream> {
  let current = { pieces: [] as readonly Piece[], bodies: [] as string[] };
  const server = createServer(async (request, response) => {
    // The port may serve another fixture next, so no connection is left for the proxy to reuse.
    response.setHeader("connection", "close");
    if (request.method !== "POST") return void response.writeHead(404).end();
    const { pieces, bodies } = current;
    try {
      bodies.push(await text(request));
      response.setHeader("content-type", recorded.type === "json" ? "application/json" : "text/event-stream");
      for (const [name, value] of Object.entries(recorded.headers ?? {})) {
        if (!FRAMING.test(name)) response.setHeader(name, value);
      }
      response.writeHead(recorded.status ?? 200);
      for (const { bytes, pause } of pieces) {
        response.write(bytes);
        await (pause ? sleep(1) : setImmediate());
      }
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
    serve(pieces) {
      current = { pieces, bodies: [] };
      return current.bodies;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
