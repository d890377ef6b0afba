import { createReadStream, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseStatsRecord, type StatsRecord } from "@pith/fixture-schema";
import { linesOf } from "../lines-of.js";
import { fileFor } from "./record.js";

/** The records in `folder` from the month of `since` on, oldest first. Gives `undefined` for a line that is torn or of another version. */
export async function* recordsIn(folder: string, since = 0): AsyncGenerator<(StatsRecord | undefined)[]> {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".jsonl")) : [];
  for (const file of files.filter((name) => since === 0 || name >= fileFor(since)).sort()) {
    for await (const lines of linesOf(createReadStream(join(folder, file)))) {
      const texts = lines.map((line) => line.toString().trim()).filter(Boolean);
      yield texts.map((text) => parseLine(text, file));
    }
  }
}

/** How often each of the user's rules and plugins was passed over in some hosts since a time, by its name and the cause. */
export async function passedOverIn(folder: string, hosts: string[], since: number): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for await (const records of recordsIn(folder, since)) {
    for (const record of records) {
      if (record?.kind !== "view" || record.at < since || !hosts.includes(record.host)) continue;
      for (const fault of record.passedOver ?? []) counts.set(fault, (counts.get(fault) ?? 0) + 1);
    }
  }
  return counts;
}

function parseLine(line: string, file: string): StatsRecord | undefined {
  try {
    return parseStatsRecord(JSON.parse(line), file);
  } catch {
    return undefined;
  }
}
