/** One of many processes on a small store. Exits with 2 on wrong text. Every fourth kills itself within a write. */
import assert from "node:assert/strict";
import { DiskStore, MemoryStore } from "../src/index.js";

const member = Number(process.argv[3]);
const store = new DiskStore({ directory: process.argv[2]!, maxBytes: 600_000 });
const textOf = (n: number) => `${n % 200},`.repeat(5000);

function* fatal() {
  yield Buffer.from("half of an original");
  process.kill(process.pid, "SIGKILL");
}

async function work() {
  for (let round = 0; round < 40; round++) {
    if (member % 4 === 0 && round === member) await store.putChunks(fatal());
    await store.put(textOf(member * 7 + round));
    for (const text of [textOf(member * 7 + round), textOf(round * 5)]) {
      const fetched = await store.get(await new MemoryStore().put(text)).catch((error) => {
        assert.equal(error.code, "unknown-id");
      });
      if (fetched) assert.ok(String(fetched) === text);
    }
  }
}

work().catch((error) => {
  console.error(error);
  process.exitCode = 2;
});
