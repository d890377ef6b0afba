import { isUtf8 } from "node:buffer";
import type { Compaction, Compactor } from "@pith/router-policy";
import { type Dialect, OPEN_KEYS } from "./dialects.js";
import { readHistory } from "./history.js";
import { type Edit, scanJson, splice } from "./json-spans.js";

export interface RewriteOptions {
  compactor: Pick<Compactor, "compactHistory">;
  /** Called once for each result, in the request that first brings it. */
  onResult?: (view: Compaction) => void;
}

export type Rewrite = (body: Buffer, dialect: Dialect) => Promise<Buffer>;

/** Gives a function that puts the router's views in place of a request's tool results, and changes no other byte. */
export function rewriter({ compactor, onResult }: RewriteOptions): Rewrite {
  // The router gives the same object for a result that it has met, so a retried request is not counted again.
  const reported = new WeakSet<Compaction>();

  return async (body, dialect) => {
    const request = isUtf8(body) ? scanJson(body, OPEN_KEYS) : undefined;
    if (!request) return body;
    const { runs, slots, answered } = readHistory(request, dialect);
    const views = (await Promise.all(runs.map((run) => compactor.compactHistory(run)))).flat();

    for (const view of views.slice(answered)) {
      if (!reported.has(view) && view.report.originalTokens > 0) onResult?.(view);
      reported.add(view);
    }

    const edits: Edit[] = [];
    let next = 0;
    for (const { span, frame } of slots) {
      const own = frame.outputs.map(() => views[next++]!);
      if (own.every(({ report }) => report.passed)) continue;
      edits.push({ span, json: Buffer.from(JSON.stringify(frame.fill(own.map(({ text }) => text)))) });
    }
    return splice(body, edits);
  };
}
