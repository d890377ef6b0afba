import type { ApiName, CaseResult } from "@pith/fixture-schema";
import { HarnessError } from "./errors.js";
import type { Test } from "./kind.js";
import { checkSnapshot } from "./snapshots.js";

export const DEFAULT_TIMEOUT_MS = 30_000;

/** How long an aborted case gets to end its processes and remove its folders. */
const CLEAN_UP_MS = 2000;

export interface TestOptions {
  /** Rewrite expected outputs and snapshots. */
  update?: boolean;
  /** For each case that sets none. Wins over the config's. */
  timeoutMs?: number;
  /** The proxy that protocol fixtures go through: a command or a URL. Wins over the config's. */
  proxy?: string;
  /** What the proxy may change, on top of what the config and each fixture allow. */
  mayChange?: readonly string[];
  /** The API in which the proxy must call the upstream. Wins over the config's. */
  upstreamApi?: ApiName;
  /** Ends the cases that are running, with their processes, and fails the rest. */
  signal?: AbortSignal;
}

/** Runs one test under its deadline, and rejects if it fails. */
export async function execute(test: Test, options: TestOptions, metrics: Record<string, number> = {}): Promise<void> {
  const { update = false, proxy = test.config.proxy, upstreamApi = test.config.upstreamApi } = options;
  const timeoutMs = test.case.timeoutMs ?? options.timeoutMs ?? test.config.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const controller = new AbortController();
  const { signal } = controller;
  const interrupt = (): void => controller.abort(new HarnessError("interrupted", "interrupted"));
  if (options.signal?.aborted) interrupt();
  signal.throwIfAborted();
  options.signal?.addEventListener("abort", interrupt);
  let timer = setTimeout(
    () => controller.abort(new HarnessError("timeout", `timed out after ${timeoutMs} ms`)),
    timeoutMs,
  );
  const abandoned = new Promise((resolve) => {
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, CLEAN_UP_MS);
    });
  });
  try {
    await Promise.race([
      abandoned,
      test.case.run({
        update,
        signal,
        proxy,
        upstreamApi,
        mayChange: [...(test.config.mayChange ?? []), ...(options.mayChange ?? [])],
        snapshot: (name, output, comparison) => checkSnapshot(test, name, output, update, comparison),
        metric(name, value) {
          metrics[name] = (metrics[name] ?? 0) + value;
        },
      }),
    ]);
  } catch (error) {
    // A case may add what it had seen by then to the reason.
    if (!signal.aborted || (error as HarnessError).code === signal.reason.code) throw error;
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", interrupt);
  }
  signal.throwIfAborted();
}

function describe(thrown: unknown): CaseResult["error"] {
  if (!(thrown instanceof Error)) return { code: "error", message: String(thrown) };
  const { code, diff } = thrown as Partial<HarnessError>;
  return { code: typeof code === "string" ? code : "error", message: thrown.message, ...(diff && { diff }) };
}

export async function runTest(test: Test, options: TestOptions, metrics: Record<string, number>): Promise<CaseResult> {
  const place = { name: test.name, file: test.source, kind: test.kind };
  if (test.case.skip) return { ...place, status: "skipped", durationMs: 0, reason: test.case.skip };
  const start = performance.now();
  const failure = await execute(test, options, metrics).then(() => undefined, describe);
  const durationMs = Math.round((performance.now() - start) * 100) / 100;
  return failure
    ? { ...place, status: "failed", durationMs, error: failure }
    : { ...place, status: "passed", durationMs };
}
