/** Bundles the built router, core and memory store without Node's modules, and runs them in workerd and in Chromium. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { assertLoopbackOnly, isolated, rerunIsolated } from "../../clients/src/namespace.js";
import { answers } from "./edge-program.js";

if (!isolated) process.exit(rerunIsolated());
assertLoopbackOnly();

const folder = mkdtempSync(join(tmpdir(), "pith-edge-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
const run = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe", timeout: 120_000 });

function bundle(main: string, options: BuildOptions): string {
  const contents = `import { answers, backtracking } from "./edge-program.js";
    const report = async () => "ANSWERS:" + encodeURIComponent(JSON.stringify([await answers(), await backtracking()])) + ";";
    ${main}`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  // The workspace's tsconfig is not a user's.
  return buildSync({
    stdin,
    bundle: true,
    minify: true,
    write: false,
    logLevel: "error",
    tsconfigRaw: "{}",
    ...options,
  }).outputFiles![0]!.text;
}

function inWorkerd(): [script: string, printed: string] {
  const script = bundle("export default { test: async () => console.log(await report()) };", {
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
  });
  writeFileSync(join(folder, "worker.js"), script);
  const worker = `(modules = [(name = "worker.js", esModule = embed "worker.js")], compatibilityDate = "2025-01-01")`;
  const config = `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = ${worker})]);`;
  writeFileSync(join(folder, "config.capnp"), config);
  return [script, run(createRequire(import.meta.url)("workerd").default, "test", "config.capnp")];
}

function inChromium(): [script: string, printed: string] {
  const script = bundle("report().catch(String).then((text) => { document.body.textContent = text; });", {});
  writeFileSync(join(folder, "page.js"), script);
  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src file:">`;
  writeFileSync(join(folder, "page.html"), `<meta charset="utf-8">${policy}<body><script src="page.js"></script>`);
  const flags = ["--headless", "--no-sandbox", "--virtual-time-budget=60000", `--user-data-dir=${folder}/profile`];
  return [script, run("chromium", ...flags, "--dump-dom", pathToFileURL(join(folder, "page.html")).href)];
}

const expected = await answers();
assert.match(String(expected.view), /^… 200 parcels \(1-200\)\nerror: the van is full\n\[to expand/);
assert.match(String(expected.grep), /^11:shipped parcel 10 to Zürich$.*^201:error/ms);
assert.ok((expected.history as { batches: number }).batches > 0);
assert.deepEqual([expected.where, expected.html, expected.errors], ['{"ms":48}\n{"ms":49}\n', ["html"], []]);
for (const [name, runtime] of Object.entries({ workerd: inWorkerd, Chromium: inChromium })) {
  const [script, printed] = runtime();
  const [, json] = /ANSWERS:(.*?);/.exec(printed) ?? assert.fail(`${name} printed:\n${printed}`);
  assert.deepEqual(JSON.parse(decodeURIComponent(json!)), [JSON.parse(JSON.stringify(expected)), "2:aa\n"]);
  console.log(`ok   ${name}: ${script.length >> 10} KiB, ${gzipSync(script).length >> 10} KiB gzipped`);
}
