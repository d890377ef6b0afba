import type { Compaction, Compactor } from "@pith/router-policy";
import type { Dialect } from "./dialects.js";
import type { Frame } from "./frames.js";
import { readHistory } from "./history.js";
import { type Edit, splice } from "./json-spans.js";
import { RequestReader } from "./request-reader.js";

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
  const reader = new RequestReader();
  const encoded = new WeakMap<Frame, { views: readonly Compaction[]; json: Buffer }>();

  function jsonOf(frame: Frame, views: readonly Compaction[]): Buffer {
    const last = encoded.get(frame);
    if (last?.views.every((view, at) => view === views[at])) return last.json;
    const json = Buffer.from(JSON.stringify(frame.fill(views.map(({ text }) => text))));
    encoded.set(frame, { views, json });
    return json;
  }

  return async (body, dialect) => {
    const request = reader.read(body, dialect);
    if (!request) return body;
    const { runs, slots, answered } = readHistory(request, dialect);
    const views = (await Promise.all(runs.map((run) => compactor.compactHistory(run)))).flat();

    for (const view of views.slice(answered)) {
      if (!reported.has(view) && view.report.originalTokens > 0) onResult?.(view);
      reported.add(view);
    }

    const edits: Edit[] = [];
    let next = 0;
    for (const { start, end, frame } of slots) {
      const own = frame.outputs.map(() => views[next++]!);
      if (!own.every(({ report }) => report.passed)) edits.push({ start, end, json: jsonOf(frame, own) });
    }
    return splice(body, edits);
  };
}
