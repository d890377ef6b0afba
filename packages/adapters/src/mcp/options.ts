import type { Store } from "@pith/ccr-cache";
import type { Compactor } from "@pith/router-policy";

export interface McpOptions {
  compactor: Compactor;
  /** The store that `compactor` puts originals in. */
  store: Store;
  /** The folder for statistics. None are kept without it. */
  stats?: string | undefined;
}
