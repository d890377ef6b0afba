import { createReadStream, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseStatsRecord, type StatsRecord } from "@pith/fixture-schema";
import { linesOf } from "../lines-of.js";

/** The records in `folder`, oldest first. Gives `undefined` for a line that is torn or of another version. */
export async function* recordsIn(folder: string): AsyncGenerator<(StatsRecord | undefined)[]> {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".jsonl")) : [];
  for (const file of files.sort()) {
    for await (const lines of linesOf(createReadStream(join(folder, file)))) {
      const texts = lines.map((line) => line.toString().trim()).filter(Boolean);
      yield texts.map((text) => parseLine(text, file));
    }
  }
}

function parseLine(line: string, file: string): StatsRecord | undefined {
  try {
    return parseStatsRecord(JSON.parse(line), file);
  } catch {
    return undefined;
  }
}
