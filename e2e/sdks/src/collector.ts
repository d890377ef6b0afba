/** Takes the metrics that an OpenTelemetry exporter sends as JSON over HTTP. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Json } from "../../clients/src/dialects.js";

export interface Collector {
  url: string;
  /** The latest of each metric, over all its attributes. */
  sums: Record<string, number>;
  close(): void;
}

export async function startCollector(): Promise<Collector> {
  const sums: Collector["sums"] = {};
  const server = createServer(async (request, response) => {
    const { resourceMetrics } = (await json(request)) as Json;
    for (const { name, sum } of resourceMetrics[0].scopeMetrics[0].metrics)
      sums[name] = sum.dataPoints.reduce(
        (all: number, { asDouble, asInt }: Json) => all + Number(asDouble ?? asInt),
        0,
      );
    response.writeHead(200, { "content-type": "application/json" }).end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, sums, close: () => server.close().closeAllConnections() };
}
