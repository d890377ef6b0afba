/**
 * Runs each `*.bench.ts` in a process of its own, one at a time. Arguments choose some by name.
 * `PITH_BENCH_NODE` names another Node to run them on.
 */
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const folder = new URL(".", import.meta.url);
const wanted = process.argv.slice(2);
const names = readdirSync(folder)
  .filter((file) => file.endsWith(".bench.ts"))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.startsWith(name)));
if (names.length === 0) throw new Error(`No benchmark is named ${wanted.join(" or ")}`);

for (const name of names) {
  console.log(`\n${name}`);
  const args = ["--expose-gc", "--import", "tsx", fileURLToPath(new URL(name, folder))];
  const { status } = spawnSync(process.env.PITH_BENCH_NODE ?? process.execPath, args, { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
