/** `tsx e2e/clients/src/proxy.ts [CLIENT…] [--reuse]`: runs real clients as `pith proxy -- CLIENT`. Build first. */
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type ClientName, clients } from "./clients.js";
import type { ToolCall } from "./dialects.js";
import { installClient, versionOf } from "./install.js";
import { createMachine, writeFiles } from "./machine.js";
import { type Step, startModel } from "./model.js";
import { isolated, rerunIsolated } from "./namespace.js";

interface Setup {
  client: ClientName;
  mode?: string;
  shell(command: string): ToolCall;
  /** Codex's settings name OpenAI's own provider, at the scripted model's address. */
  builtInProvider?: boolean;
}

const script = (print: string) => (command: string) => ({
  name: "exec",
  script: `const result = await tools.exec_command({ cmd: ${JSON.stringify(command)} }); text(${print});`,
});
const SETUPS: readonly Setup[] = [
  { client: "codex", mode: "code mode, printing the result", shell: script("JSON.stringify(result)") },
  { client: "codex", mode: "code mode, printing the output", shell: script("result.output") },
  { client: "codex", mode: "code mode, built-in provider", shell: script("result"), builtInProvider: true },
  { client: "codex", mode: "direct", shell: clients.codex.shell },
  { client: "claude-code", shell: clients["claude-code"].shell },
];

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const SAVED_LOG = Array.from({ length: 150 }, (_, at) => `✔ totals a cart of ${at} items (0.1ms)`).join("\n");

async function check({ client, mode, shell, builtInProvider }: Setup): Promise<string> {
  // Programs are named by their paths, because Codex's login shell sets a PATH of its own.
  const pith = [process.execPath, here("../../../packages/cli/dist/pith.cjs")];
  const test = `${process.execPath} --test-reporter=spec cart.test.mjs`;
  const idIn = (view: string): string | undefined => /pith show (p\d+)/.exec(view)?.[1];
  const steps: Step[] = [
    shell(`BREAK=1 ${test}`),
    (results) => shell(`${pith.join(" ")} show ${idIn(results[0]!.text)}`),
    shell("cat saved.txt"),
    shell(`CASES=1400 ${test}`),
  ];
  const model = await startModel(steps);
  const machine = createMachine(client, { url: model.url, codeMode: mode?.startsWith("code mode") });
  try {
    cpSync(here("../project"), machine.project, { recursive: true });
    writeFiles(machine.project, { "saved.txt": SAVED_LOG });
    if (builtInProvider) {
      const settings = readFileSync(join(machine.home, ".codex/config.toml"), "utf8");
      const changed = settings.replace('model_provider = "mock"', `openai_base_url = "${model.url}/v1"`);
      writeFiles(machine.home, { ".codex/config.toml": changed });
      machine.env.CODEX_API_KEY = "dummy";
    }
    const { status, output } = await machine.runClient([...pith, "proxy", "--"]);
    assert.equal(status, 0, output);

    const [view = "", fetched = "", read = "", long = ""] = model.results.map(({ text }) =>
      text.replaceAll("\\n", "\n"),
    );
    assert.ok(idIn(view), `the model got no view: ${view.slice(0, 300)}`);
    assert.match(view, /the total is off by one cent/, "the view lost the failure");
    assert.ok(!view.includes("of 70 items") && fetched.includes("of 70 items"), "a folded line was not fetched");
    assert.ok(read.includes(SAVED_LOG), "a read was changed");
    assert.ok(long.length < 4000, `an output that the client cut was not compacted: ${long.slice(0, 300)}`);
    assert.ok(
      model.requests.at(-1)!.includes(`expand: pith show ${idIn(view)}`),
      "the view did not last to the final request",
    );
    return `${fetched.length} -> ${view.length} characters`;
  } finally {
    await model.close();
    machine.remove();
  }
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { reuse: { type: "boolean" } } });
const setups = SETUPS.filter(({ client }) => positionals.length === 0 || positionals.includes(client));
if (setups.length === 0) throw new Error("The proxy is checked with codex and claude-code");

if (isolated) {
  for (const setup of setups) {
    const name = `${setup.client} ${versionOf(setup.client)}${setup.mode ? `, ${setup.mode}` : ""}`;
    try {
      console.log(`ok   ${name}: ${await check(setup)}`);
    } catch (error) {
      console.log(`FAIL ${name}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
} else {
  for (const client of new Set(setups.map(({ client }) => client))) installClient(client, values);
  process.exitCode = rerunIsolated();
}
