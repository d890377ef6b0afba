/** Reads a provider's reply on its way to the client, which gets it as it came. */
import type { IncomingMessage } from "node:http";
import { PassThrough, type Transform } from "node:stream";
import { text } from "node:stream/consumers";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import type { Usage } from "@pith/fixture-schema";
import { type OnJson, readUsage } from "../requests/usage.js";

/** Nothing for an encoding that Node cannot read. */
function decoderOf({ headers }: IncomingMessage): Transform | undefined {
  const encoding = headers["content-encoding"] ?? "identity";
  if (encoding === "identity") return new PassThrough();
  return encoding === "br" ? createBrotliDecompress() : /^(?:gzip|deflate)$/.test(encoding) ? createUnzip() : undefined;
}

/** Resolves, once the reply has ended, to its counts. Never rejects. */
export async function watchUsage(reply: IncomingMessage, onJson?: OnJson): Promise<Usage | undefined> {
  const decoder = reply.statusCode! < 300 ? decoderOf(reply) : undefined;
  if (!decoder) return undefined;
  reply.on("data", (chunk) => decoder.destroyed || decoder.write(chunk)).on("close", () => decoder.end());
  return readUsage(decoder.setEncoding("utf8"), reply.headers["content-type"], onJson);
}

/** The text of a reply's whole body, if it can be read. */
export async function textOf(reply: IncomingMessage, body: Buffer): Promise<string | undefined> {
  const decoder = decoderOf(reply);
  return decoder && text(decoder.end(body)).catch(() => undefined);
}
