// The files in fixtures/released were written by the released builds. They are never recorded again.
import { cpSync, readFileSync } from "node:fs";
import { DiskStore } from "@pith/ccr-cache";
import { expect, test } from "vitest";
import { createKit } from "../src/kit/index.js";
import { scratch } from "./samples.js";

const path = (name) => new URL(`../../../fixtures/released/0.2.0/${name}`, import.meta.url);

/** With settings under which nothing would be retired, so that digests can only come from the journal. */
async function sentWith(directory) {
  let sent: string;
  const kit = createKit({ store: new DiskStore({ directory }), retireOldResults: false });
  const fetch = kit.wrapFetch(async (_, { body }) => {
    sent = String(body);
    return new Response();
  });
  await fetch("http://127.0.0.1/v1/messages", { method: "POST", body: readFileSync(path("request.txt"), "utf8") });
  return sent;
}

test("a conversation that 0.2.0 recorded is sent as it was", async () => {
  const directory = scratch();
  cpSync(path("store"), directory, { recursive: true });
  expect(await sentWith(directory)).toBe(readFileSync(path("sent.txt"), "utf8"));
  expect(await sentWith(scratch())).not.toContain("… old");
});
