/**
 * Statistics are JSON lines, one file a month. Each record is one small write to a file opened for appending, which
 * the system keeps whole, so any number of processes can record at once without a lock.
 */
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { StatsRecord } from "@pith/fixture-schema";
import { estimateTokens } from "@pith/reducer-core";
import type { Compaction } from "@pith/router-policy";
import type { OnFetch } from "../recovery-tool.js";
import type { RequestReport } from "../requests/editor.js";
import type { Delivery } from "../shrink.js";

/** The reducers that apply to any program's output, and so say nothing of whether one is known. */
const CATCH_ALL = ["log-templates", "repeats", "stack-frames", "code-frames", "causes", "budget", "windows"];

/** The listeners that the proxy, the hosts and MCP take. */
export interface Recorder {
  onResult?(view: Pick<Compaction, "report" | "id">, delivery?: Delivery): void;
  onRequest?(report: RequestReport): void;
  onFetch?: OnFetch;
}

/** Listeners that record in `folder` what happens in `host`. Without a folder there are none. */
export function recorderIn(folder: string | undefined, host: string): Recorder {
  if (!folder) return {};
  return {
    onResult: (view, delivery) => recordView(folder, host, view, delivery),
    onRequest: (report) => recordRequest(folder, host, report),
    onFetch: (id, fetched) => recordFetch(folder, id, fetched),
  };
}

/** Records a result that went through Pith in `host` (`cli`, `proxy`, `codex`, …). Never throws. */
export function recordView(
  folder: string,
  host: string,
  { report, id }: Pick<Compaction, "report" | "id">,
  delivery: Delivery = { before: report.originalTokens, after: report.viewTokens },
): void {
  // Each was counted when Pith printed it.
  if (report.passed === "recovery" || report.passed === "already-compacted") return;
  const covered = report.applied.some((id) => !CATCH_ALL.includes(id));
  const { family, program, passed, passedOver } = report;
  const { before, after } = delivery;
  append(folder, {
    v: 1,
    at: Date.now(),
    kind: "view",
    host,
    family,
    program,
    covered,
    id,
    passed,
    passedOver,
    before,
    after,
  });
}

/** Records that `fetched`, a part of the original `id`, was given back. Only its size is kept. Never throws. */
export function recordFetch(folder: string, id: string, fetched: string | Uint8Array): void {
  const text = typeof fetched === "string" ? fetched : new TextDecoder().decode(fetched);
  append(folder, { v: 1, at: Date.now(), kind: "fetch", id, tokens: estimateTokens(text) });
}

/** Records a request that the provider accepted. Never throws. */
export function recordRequest(folder: string, host: string, report: RequestReport): void {
  const { conversation, opening, model, retiredResults, bill, readPrice, writePrice } = report;
  append(folder, {
    v: 3,
    at: Date.now(),
    kind: "request",
    host,
    tokens: report.preambleTokens + report.tokens,
    retired: Math.max(0, report.retiredTokens),
    fetched: report.fetchedTokens,
    rewritten: report.rewrittenTokens,
    readPrice,
    writePrice,
    conversation,
    opening,
    model,
    retiredResults,
    bill,
  });
}

/** The name of a month's file. Later ones sort after it. */
export function fileFor(time: number): string {
  // Not `toISOString`, which loads the time zone.
  const date = new Date(time);
  return `${date.getUTCFullYear()}-${String(date.getUTCMonth() + 1).padStart(2, "0")}.jsonl`;
}

function append(folder: string, record: StatsRecord): void {
  const file = join(folder, fileFor(record.at));
  const write = (): void => appendFileSync(file, `${JSON.stringify(record)}\n`, { mode: 0o600 });
  try {
    try {
      write();
    } catch {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      write();
    }
  } catch {
    // A sandbox or a full disk may forbid the write, and a missing record must not cost the agent its result.
  }
}
