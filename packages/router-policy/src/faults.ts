/** A fault in an agent's path leaves the output as it was, so `onError` is the only place where it shows. */
import type { Store } from "@pith/ccr-cache";
import type { CompactorOptions } from "./types.js";

type Listener = Pick<CompactorOptions, "onError">;

/** Tells `onError`, whose own failure must not cost the agent its result either. */
export function reportFault({ onError }: Listener, fault: unknown): "fault" {
  const tell = async (): Promise<void> => onError?.(fault instanceof Error ? fault : new Error(String(fault)));
  tell().catch(() => {});
  return "fault";
}

/** The same store, whose failures to keep an original are reported. */
export function reportingStore(store: Store, listener: Listener): Store {
  return {
    get: (id) => store.get(id),
    ...(store.has && { has: (id: string) => store.has!(id) }),
    journals: store.journals,
    async put(original) {
      try {
        return await store.put(original);
      } catch (error) {
        reportFault(listener, error);
        throw error;
      }
    },
  };
}
