// Shows Pith's main job on a real failing test run, with a store that is thrown away afterwards.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const bin = fileURLToPath(new URL("../packages/cli/dist/pith.cjs", import.meta.url));
const cwd = fileURLToPath(new URL("../examples/failing-tests", import.meta.url));
const home = mkdtempSync(join(tmpdir(), "pith-demo-"));

function pith(args, { quiet = false } = {}) {
  const env = { ...process.env, PITH_HOME: home };
  const { stdout, stderr, status } = spawnSync(process.execPath, [bin, ...args], { cwd, env, encoding: "utf8" });
  if (!quiet) console.log(`\n$ pith ${args.join(" ")}\n${stdout.trimEnd()}${stderr}\n(exit code ${status})`);
  return stdout;
}

try {
  const view = pith(["run", "--", "node", "--test", "--test-reporter=spec"]);
  const id = /pith show (p\d+)/.exec(view)?.[1];
  if (!id) throw new Error("The run was not compacted");
  pith(["show", id, "1-3"]);
  pith(["show", id, "--grep", "FI:.100"]);
  const size = (text) => `${text.trimEnd().split("\n").length} lines and ${text.length} characters`;
  console.log(`\nThe tests printed ${size(pith(["show", id], { quiet: true }))}. The view has ${size(view)}.`);
} finally {
  rmSync(home, { recursive: true });
}
