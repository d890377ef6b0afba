/** Each store's calls on originals of 10 KB and 10 MB. Redis is timed if `redis-server` is on the PATH. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DiskStore, type ManagedStore, MemoryStore, retrieve } from "@pith/ccr-cache";
import { RedisStore } from "@pith/ccr-cache/redis";
import { measure } from "mitata";
import which from "which";
import { serviceLog } from "./inputs.js";
import { recordFigures } from "./ledger.js";

const folder = mkdtempSync(join(tmpdir(), "pith-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const stores: Record<string, ManagedStore> = { memory: new MemoryStore(), disk: new DiskStore({ directory: folder }) };

if (which.sync("redis-server", { nothrow: true })) {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""], { cwd: folder });
  process.on("exit", () => server.kill());
  for await (const said of server.stdout.iterator({ destroyOnReturn: false })) if (/Ready/.test(said)) break;
  stores.redis = new RedisStore({ url: `redis://127.0.0.1:${port}` });
}

const figures: Record<string, number> = {};
for (const kilobytes of [10, 10_000]) {
  const text = serviceLog(kilobytes * 1000);
  const rows: Record<string, Record<string, number>> = {};
  for (const [name, store] of Object.entries(stores)) {
    const id = await store.put(text);
    let made = 0;
    const calls = {
      put: () => store.put(`${made++}\n${text}`),
      putAgain: () => store.put(text),
      has: () => store.has!(id),
      range: () => retrieve(store, id, { range: "9-20" }),
      grep: () => retrieve(store, id, { grep: "orders/70 " }),
    };
    rows[name] = {};
    // The new originals come last, since they push the first one out.
    for (const [call, work] of Object.entries(calls).reverse()) {
      const { p50 } = await measure(work, { min_cpu_time: 1e8, min_samples: 5, max_samples: 200 });
      figures[`${name}.${call}${kilobytes}k`] = rows[name][call] = Number((p50 / 1e6).toPrecision(2));
    }
    await store.purge();
  }
  console.log(`${kilobytes} KB, in ms:`);
  console.table(rows);
}
await recordFigures("stores", figures);
process.exit();
