import { fileURLToPath } from "node:url";
import { record } from "@pith/harness";

const LEDGER = process.env.PITH_LEDGER ?? fileURLToPath(new URL("../../.pith-ledger.jsonl", import.meta.url));

/** Appends a benchmark's figures to the ledger, which `pith-harness ledger` reads. */
export async function recordFigures(
  name: string,
  metrics: Record<string, number>,
  higherIsBetter: string[] = [],
): Promise<void> {
  await record(LEDGER, { suite: `bench/${name}`, metrics, higherIsBetter });
}
