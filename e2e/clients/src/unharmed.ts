/**
 * `tsx e2e/clients/src/unharmed.ts [CLIENT…] [--reuse]`: checks on the real clients that what Pith must leave alone arrives
 * whole, and that it works with their settings. Build first.
 */
import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type ClientName, type ClientOptions, clients } from "./clients.js";
import { binOf, installClient, versionOf } from "./install.js";
import { createMachine, type Machine, writeFiles } from "./machine.js";
import { type ScriptedModel, type Step, startModel } from "./model.js";
import { isolated, rerunIsolated } from "./namespace.js";

interface Check {
  client: ClientName;
  name: string;
  steps?: Step[];
  options?: Omit<ClientOptions, "url">;
  run(machine: Machine, model: ScriptedModel): Promise<void>;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const PITH = [process.execPath, here("../../../packages/cli/dist/pith.cjs")];
const LOG = `${"waiting for the lock\n".repeat(300)}error: gave up\n`;
const SERVER = [process.execPath, here("../../../packages/cli/test/mcp-server.mjs")];
const mcp = ["/usr/bin/env", `LOG=${LOG}`, ...PITH, "mcp", "--wrap", "--", ...SERVER];
const isWhole = (text = ""): boolean => text.split("waiting for the lock").length > 300;

async function succeed(machine: Machine, argv: readonly string[]): Promise<string> {
  const { status, output } = await machine.exec(argv);
  assert.equal(status, 0, output);
  return output;
}

const wrapped = (client: ClientName, readsStructure: boolean): Check => ({
  client,
  name: "a wrapped MCP server's views are fetched, and counted only if the model gets them",
  options: { mcp },
  steps: [
    clients[client].mcpTool("logs"),
    ([view]) => ({ ...clients[client].mcpTool("pith_retrieve"), args: { id: /p\d{15}/.exec(view!.text)?.[0] } }),
    clients[client].mcpTool("structured"),
  ],
  async run(machine, { results }) {
    await succeed(machine, [binOf(client), ...clients[client].args]);
    const expected = [false, true, readsStructure];
    assert.deepEqual(
      results.map(({ text }) => isWhole(text)),
      expected,
    );
    const { hosts } = JSON.parse(await succeed(machine, [...PITH, "stats", "--format", "json"]));
    assert.equal(hosts[0].shrunk, readsStructure ? 1 : 2);
  },
});

const PRINT_LOG = clients["gemini-cli"].shell("yes 'waiting for the lock' | head -n 300; echo 'error: gave up'");
const DENY_READ = '[[rule]]\ntoolName = "read_file"\ndecision = "deny"\npriority = 900\n';
const SUBAGENT = "---\nname: runner\ndescription: Runs commands\ntools: [run_shell_command]\n---\nRun it.\n";

/** The subagent's conversation starts the script again, so this step is taken twice. */
const turns = [{ name: "invoke_agent", args: { agent_name: "runner", prompt: "go" } }];
const delegate: Step = () => turns.shift() ?? PRINT_LOG;

const gemini = (
  name: string,
  files: Record<string, string>,
  args: string[] = [],
  steps: Step[] = [PRINT_LOG],
): Check => ({
  client: "gemini-cli",
  name: `the original stands ${name}`,
  steps,
  async run(machine, { requests }) {
    writeFiles(machine.home, files);
    await succeed(machine, [...PITH, "install", "gemini-cli"]);
    await succeed(machine, [binOf("gemini-cli"), ...clients["gemini-cli"].args, ...args]);
    assert.ok(requests.some(isWhole), "the model did not get the original");
  },
});

const CHECKS: readonly Check[] = [
  wrapped("claude-code", true),
  wrapped("codex", true),
  wrapped("gemini-cli", false),
  wrapped("opencode", false),
  {
    client: "codex",
    name: "a script gets a wrapped MCP server's own result",
    options: { mcp, codeMode: true },
    steps: [{ name: "exec", script: "text((await tools.mcp__demo__logs({})).content[0].text.length)" }],
    async run(machine, { results }) {
      await succeed(machine, [binOf("codex"), ...clients.codex.args]);
      assert.match(results[0]!.text, new RegExp(`\\b${LOG.length}$`));
    },
  },
  {
    client: "codex",
    name: "doctor agrees with Codex that hooks are off",
    async run(machine) {
      await succeed(machine, [...PITH, "install", "codex"]);
      await succeed(machine, [...PITH, "doctor", "codex"]);
      await succeed(machine, [binOf("codex"), "features", "disable", "hooks"]);
      assert.match((await machine.exec([...PITH, "doctor", "codex"])).output, /`features.hooks` is off/);
    },
  },
  {
    client: "codex",
    name: "an access token goes to its workspace's host, through HTTPS_PROXY",
    async run(machine) {
      // This server is Codex's account service, and an HTTP proxy that notes each host and connects to none.
      const asked: string[] = [];
      const user = {
        email: "me@example.test",
        chatgpt_user_id: "me",
        chatgpt_account_id: "team",
        chatgpt_plan_type: "pro",
      };
      const account = {
        id: "team",
        workspace_backend_origin: "https://team.test",
        account_routing_override: "NO_CONSTRAINT",
      };
      const server = createServer((_request, response) => {
        response.end(JSON.stringify({ ...user, chatgpt_account_is_fedramp: false, accounts: [account] }));
      }).on("connect", ({ url }, socket) => {
        asked.push(url!);
        socket.on("error", () => {}).end("HTTP/1.1 400 Noted\r\nContent-Length: 0\r\n\r\n");
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
      const config = join(machine.home, ".codex/config.toml");
      const builtIn = readFileSync(config, "utf8").replace('model_provider = "mock"\n', "");
      writeFiles(machine.home, { ".codex/config.toml": builtIn });
      appendFileSync(config, `chatgpt_base_url = "${url}/backend-api"\n`);
      Object.assign(machine.env, { CODEX_ACCESS_TOKEN: "at-dummy", CODEX_AUTHAPI_BASE_URL: url, HTTPS_PROXY: url });
      const { output } = await machine.runClient([...PITH, "proxy", "--"]);
      server.close().closeAllConnections();
      assert.ok(asked.includes("team.test:443") && !asked.includes("api.openai.com:443"), `${asked}\n${output}`);
    },
  },
  gemini("under a policy that denies read_file", { ".gemini/policies/read.toml": DENY_READ }),
  gemini("under such a policy on the command line", { "my rules.toml": DENY_READ }, [
    "--policy",
    "../home/my rules.toml",
  ]),
  gemini("in a subagent that has no read_file", { ".gemini/agents/runner.md": SUBAGENT }, [], [delegate]),
];

const { values, positionals } = parseArgs({ allowPositionals: true, options: { reuse: { type: "boolean" } } });
const checks = CHECKS.filter(({ client }) => positionals.length === 0 || positionals.includes(client));
if (checks.length === 0) throw new Error(`The clients are ${Object.keys(clients).join(", ")}`);

if (isolated) {
  for (const { client, name, steps = [], options, run } of checks) {
    const model = await startModel(steps);
    const machine = createMachine(client, { url: model.url, ...options });
    try {
      await run(machine, model);
      console.log(`ok   ${client} ${versionOf(client)}: ${name}`);
    } catch (error) {
      console.log(`FAIL ${client} ${versionOf(client)}: ${name}: ${(error as Error).message}`);
      process.exitCode = 1;
    } finally {
      await model.close();
      machine.remove();
    }
  }
} else {
  for (const client of new Set(checks.map(({ client }) => client))) installClient(client, values);
  process.exitCode = rerunIsolated();
}
