/** Scores Pith and each peer that is present with `pith-harness report`, on each folder named (default: the corpus). */
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { SavingsReport } from "@pith/fixture-schema";
import { findPeers } from "./peers.js";
import { makeScratch } from "./scratch.js";

const harness = fileURLToPath(new URL("../../../packages/harness/dist/bin.js", import.meta.url));
const corpus = fileURLToPath(new URL("../../../fixtures/corpus", import.meta.url));
const tsx = import.meta.resolve("tsx");
const bridge = [process.execPath, "--import", tsx, fileURLToPath(new URL("bridge.ts", import.meta.url))];
/** Exit code 1 only says that some view is incomplete. */
const REPORTED = [0, 1];

const { positionals } = parseArgs({ allowPositionals: true });
// pnpm runs a script in its package's folder, and says in INIT_CWD where it was called.
const folders = positionals.map((folder) => resolve(process.env.INIT_CWD ?? "", folder));
const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
const scratch = makeScratch();
const subjects: [name: string, flags: string[]][] = [["pith", []]];
for (const { name, version, reduceJson } of findPeers(scratch)) {
  subjects.push([`${name} ${version}`, ["--compactor", [...bridge, ...reduceJson].map(quoted).join(" ")]]);
}

for (const folder of folders.length > 0 ? folders : [corpus]) {
  const rows: Record<string, object> = {};
  for (const [name, flags] of subjects) {
    console.error(`Scoring ${name} on ${folder}`);
    const args = [harness, "report", folder, "--format", "json", ...flags];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, scratch.options);
    if (!REPORTED.includes(status!) || !stdout) {
      console.error(stderr.trimEnd());
      process.exitCode = 1;
      continue;
    }
    const { total } = JSON.parse(stdout) as SavingsReport;
    rows[name] = {
      cases: total.cases,
      complete: total.complete,
      facts: total.facts,
      "facts kept": total.factsKept,
      original: total.originalTokens,
      view: total.viewTokens,
      cost: Number(total.cost.toFixed(3)),
      "mean cost": Number(total.meanCost.toFixed(3)),
    };
  }
  console.log(folder);
  console.table(rows);
}
