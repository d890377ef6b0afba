import { existsSync, readFileSync } from "node:fs";
import { FormatError, type LedgerEntry, parseJson } from "@pith/fixture-schema";
import { ledgerEntrySchema, parseWith } from "@pith/fixture-schema/zod";
import { HarnessError } from "../errors.js";

/** Each suite's runs, oldest first. */
export type History = Map<string, LedgerEntry[]>;

/** An old line that is damaged is passed over. The last is not: an older run would be judged in its place. */
export function readLedger(path: string, source: string, onDamage: (error: FormatError) => void): History {
  if (!existsSync(path)) throw new HarnessError("no-ledger", `${source}: no such ledger; --record writes one`);
  const history: History = new Map();
  const lines = readFileSync(path, "utf8").trimEnd().split("\n");
  for (const [at, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const place = `${source}:${at + 1}`;
    try {
      const entry = parseWith(ledgerEntrySchema, parseJson(line, place), place);
      if (!history.has(entry.suite)) history.set(entry.suite, []);
      history.get(entry.suite)!.push(entry);
    } catch (error) {
      if (!(error instanceof FormatError) || at === lines.length - 1) throw error;
      onDamage(error);
    }
  }
  if (history.size === 0) throw new HarnessError("empty-ledger", `${source}: holds no runs`);
  return history;
}
