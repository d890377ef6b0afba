import type { ManagedStore } from "@pith/ccr-cache";
import { loadConfig, openStore, resolvePaths } from "@pith/router-policy/setup";
import type { Io } from "./io.js";

/** Lends the user's store, and closes it afterwards. */
export async function withStore<T>(io: Io, use: (store: ManagedStore) => Promise<T>): Promise<T> {
  const paths = resolvePaths(io.env);
  const store = await openStore(paths, loadConfig(paths, io.env));
  try {
    return await use(store);
  } finally {
    await store.close?.();
  }
}
