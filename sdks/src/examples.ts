/**
 * Runs each example of docs/sdks.md as it is written, on its real SDK and the built packages, against a scripted model
 * that holds requests to Claude's rule for thinking. No base URL is set: the model has the providers' names.
 * Usage: examples [WORD OF A HEADING…]
 */
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { startModel } from "../../clients/src/model.js";
import { AUTHORITIES, assertLoopbackOnly, isolated, rerunIsolated } from "../../clients/src/namespace.js";
import { checkRun, scriptFor, writeProject } from "./scenario.js";
import { withWholeReplies } from "./whole-replies.js";

if (!isolated) process.exit(rerunIsolated());
assertLoopbackOnly();

const run = promisify(execFile);
const folder = join(import.meta.dirname, "../.examples");
const page = readFileSync(join(import.meta.dirname, "../../docs/sdks.md"), "utf8");
const codeOf = (section: string): string | undefined => /```js\n(.*?)```/s.exec(section)?.[1];
const [opening, ...sections] = page.split(/^## /m);
const examples = sections.flatMap((section) => {
  const code = codeOf(section);
  return code ? { title: section.split("\n", 1)[0]!, code, eachAlone: false } : [];
});
// Mastra takes the AI SDK's tools, but calls their `toModelOutput` in a way of its own.
examples.push({
  title: "Mastra with the tools of withPith",
  code: examples
    .find(({ title }) => title === "Mastra")!
    .code.replace(/import \{ pithProcessor.*/, 'import { withPith } from "@pith/adapters/ai-sdk";')
    .replace(/tools: \{ bash \}, .*\]/, "tools: withPith({ bash })")
    .replace(/^/, "// @ts-nocheck\n"),
  eachAlone: true,
});

// That model's window is larger than the scenario fills.
examples.push({
  title: "Claude Agent SDK with a subscription and its default model",
  code: examples
    .find(({ title }) => title === "Claude Agent SDK")!
    .code.replace(/model: "[^"]+", /, "")
    .replace("(claudeQuery)", "(claudeQuery, { contextWindow: 200_000 })"),
  eachAlone: false,
});

const fileOf = (title: string): string => join(folder, `${title.toLowerCase().replaceAll(" ", "-")}.js`);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
writeFileSync(join(folder, "sh.js"), codeOf(opening!)!);
for (const { title, code } of examples) writeFileSync(fileOf(title), code);

async function play({ title, eachAlone }: (typeof examples)[number]): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "pith-sdks-"));
  writeProject(home);
  const script = scriptFor(title.startsWith("Claude") ? "Bash" : "bash");
  const model = await startModel(eachAlone ? script.slice(0, 3) : script, { thinks: true });
  const close = await withWholeReplies(model.url);
  const env = {
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    HOME: home,
    TMPDIR: home,
    NODE_EXTRA_CA_CERTS: AUTHORITIES,
    ...(title.includes("subscription")
      ? { CLAUDE_CODE_OAUTH_TOKEN: "sk-ant-oat01-dummy" }
      : { ANTHROPIC_API_KEY: "dummy" }),
    OPENAI_API_KEY: "dummy",
  };
  try {
    await run(process.execPath, [fileOf(title)], { cwd: home, env, timeout: 120_000 });
    checkRun(model, !title.startsWith("OpenAI"), eachAlone);
  } finally {
    close();
    await model.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The bindings describe the SDKs' types without importing them, so this is where the two meet. */
async function checkTypes(): Promise<void> {
  // The source is to meet this folder's `ai`, as it would in a user's project.
  const paths = { ai: ["../node_modules/ai/dist/index.d.ts"] };
  const compilerOptions = { paths, allowJs: true, checkJs: true, noImplicitAny: false, noUnusedLocals: false };
  const config = { extends: "../../tsconfig.base.json", compilerOptions, include: ["*.js"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  await run(process.execPath, [join(folder, "../../node_modules/typescript/bin/tsc"), "-p", folder]);
}

const words = process.argv.slice(2);
const checks = [
  ...examples.map((example) => ({ title: example.title, check: () => play(example) })),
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
