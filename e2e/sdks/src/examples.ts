/**
 * Runs each example of docs/sdks.md, and the Python agent of docs/proxy.md, on its real SDK and the built packages, against a scripted model
 * that holds requests to Claude's rule for thinking. No base URL is set: the model has the providers' names.
 * PITH_PYTHON names a Python that has the package `anthropic`. Usage: examples [WORD OF A HEADING…]
 */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { startModel } from "../../clients/src/model.js";
import { AUTHORITIES, assertLoopbackOnly, isolated, rerunIsolated } from "../../clients/src/namespace.js";
import { startCollector } from "./collector.js";
import { commonJs, type Program, programs, shared } from "./programs.js";
import { checkMetrics, checkRun, checkStranger, scriptFor, scriptOfStranger, writeProject } from "./scenario.js";
import { withWholeReplies } from "./whole-replies.js";

if (!isolated) process.exit(rerunIsolated());
assertLoopbackOnly();

const run = promisify(execFile);
const folder = join(import.meta.dirname, "../.examples");
const pith = join(import.meta.dirname, "../../../packages/cli/dist/pith.cjs");

const fileOf = ({ title, proxy }: Program): string =>
  join(folder, `${title.toLowerCase().replaceAll(" ", "-")}.${proxy ? "py" : "js"}`);
rmSync(folder, { recursive: true, force: true });
mkdirSync(join(folder, "bin"), { recursive: true });
symlinkSync(pith, join(folder, "bin/pith"));
writeFileSync(join(folder, "sh.js"), shared);
writeFileSync(join(folder, "common.cts"), commonJs);
for (const program of programs) writeFileSync(fileOf(program), program.code);

async function play(program: Program): Promise<void> {
  const { title, code, scenario, proxy } = program;
  const home = mkdtempSync(join(tmpdir(), "pith-sdks-"));
  writeProject(home);
  const shell = title.startsWith("Claude") ? "Bash" : "bash";
  const script = scenario === "stranger" ? scriptOfStranger(shell) : scriptFor(shell, proxy ? ["grep"] : undefined);
  // The scripted model's thinking is bound to the text before it, which that of this model is not.
  const thinks = !code.includes("claude-sonnet-4-5");
  const model = await startModel(scenario ? script.slice(0, 3) : script, { thinks });
  const isMeasured = title.includes("OpenTelemetry");
  const close = await withWholeReplies(model.url, isMeasured);
  const collector = await startCollector();
  const env = {
    PATH: `${join(folder, "bin")}:${dirname(process.execPath)}:/usr/bin:/bin`,
    HOME: home,
    TMPDIR: home,
    NODE_EXTRA_CA_CERTS: AUTHORITIES,
    ...(title.includes("subscription")
      ? { CLAUDE_CODE_OAUTH_TOKEN: "sk-ant-oat01-dummy" }
      : { ANTHROPIC_API_KEY: "dummy" }),
    OPENAI_API_KEY: "dummy",
    ...(isMeasured && { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url }),
  };
  const server = proxy && spawn("sh", ["-c", `exec ${proxy}`], { env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    if (server) await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const interpreter = proxy ? (process.env.PITH_PYTHON ?? "python3") : process.execPath;
    const { stdout } = await run(interpreter, [fileOf(program)], { cwd: home, env, timeout: 180_000 });
    if (scenario === "stranger") checkStranger(model, stdout);
    else checkRun(model, thinks && !title.startsWith("OpenAI"), scenario === "each alone");
    if (isMeasured) checkMetrics(model, collector.sums);
  } finally {
    if (server) server.kill();
    collector.close();
    close();
    await model.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The bindings describe the SDKs' types without importing them, so this is where the two meet. */
async function checkTypes(): Promise<void> {
  // The source is to meet this folder's `ai`, as it would in a user's project.
  const paths = { ai: ["../node_modules/ai/dist/index.d.ts"] };
  const lenient = { noImplicitAny: false, noUnusedLocals: false, verbatimModuleSyntax: false };
  const compilerOptions = { paths, allowJs: true, checkJs: true, ...lenient };
  const config = { extends: "../../../tsconfig.base.json", compilerOptions, include: ["*.js", "*.cts"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  await run(process.execPath, [join(folder, "../../../node_modules/typescript/bin/tsc"), "-p", folder]);
}

const words = process.argv.slice(2);
const checks = [
  ...programs.map((program) => ({ title: program.title, check: () => play(program) })),
  { title: "types", check: checkTypes },
].filter(({ title }) => words.length === 0 || words.some((word) => title.includes(word)));
for (const { title, check } of checks) {
  const started = performance.now();
  try {
    await check();
    console.log(`ok   ${title} (${Math.round((performance.now() - started) / 1000)} s)`);
  } catch (error) {
    const { message, stdout = "" } = error as Error & { stdout?: string };
    console.log(`FAIL ${title}\n${`${message}\n${stdout}`.slice(0, 4000).replace(/^/gm, "  ")}`);
    process.exitCode = 1;
  }
}
