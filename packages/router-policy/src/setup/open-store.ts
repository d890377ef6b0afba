import { dirname, resolve } from "node:path";
import { DiskStore, type ManagedStore } from "@pith/ccr-cache";
import type { Config } from "@pith/fixture-schema";
import type { Paths } from "./paths.js";

/** The store that the config names. Nothing is created or connected to until it is used. */
export async function openStore(paths: Paths, { store = {} }: Config): Promise<ManagedStore> {
  const { url, namespace, directory, maxBytes, maxAgeDays } = store;
  if (url) {
    const { RedisStore } = await import("@pith/ccr-cache/redis");
    return new RedisStore({ url, namespace, maxAgeDays });
  }
  // No shell sees a config file, and a folder that is really named `~` is a trap for whoever removes it.
  const folder = directory?.replace(/^~(?=[/\\]|$)/, () => process.getBuiltinModule("node:os").homedir());
  return new DiskStore({ directory: resolve(dirname(paths.config), folder ?? paths.store), maxBytes, maxAgeDays });
}
