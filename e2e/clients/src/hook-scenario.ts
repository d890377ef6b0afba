/**
 * One user's day with Pith in one client: install, work, move Pith away, work again, uninstall. The second session
 * shows that a missing Pith does no harm, and is also the measure of what the client delivers on its own.
 */
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Client, type ClientName, clients } from "./clients.js";
import type { ToolResult } from "./dialects.js";
import { FOOTER, fetchCall } from "./fetch.js";
import { createMachine, underEtc, writeFiles } from "./machine.js";
import { type Step, startModel } from "./model.js";
import { type Outcome, outcomesOf } from "./outcome.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const RANGE = /….*\((\d+)-(\d+)\)$/m;
const FAILURE = "the total is off by one cent";
const DELAYS = Array.from({ length: 32 }, (_, at) => 1000 + at * 137).join(", ");
/** Hits that fit the budget are the answer and stay, so these are long enough to exceed it on every client. */
const SOURCE = Array.from({ length: 90 }, (_, at) => `        settings.provider${at}.retryLimit = [${DELAYS}];\n`).join(
  "",
);
const MANAGED = { "claude-code/managed-settings.json": '{"permissions":{"deny":["WebSearch"]}}' };
const LONG_FAILURE = "so is a long failing run";
const SAVED_LOG = Array.from({ length: 150 }, (_, at) => `✔ totals a cart of ${at} items (0.1ms)`).join("\n");

const STEPS = [
  "passing",
  "passingFetch",
  "failing",
  "failingFetch",
  "long",
  "longFetch",
  "longFailing",
  "read",
  "search",
  "mcp",
  "longMcp",
  "hugeMcp",
  "denied",
] as const;
type Session = Record<(typeof STEPS)[number], ToolResult>;

function scriptFor(client: Client): Step[] {
  // Codex's login shell sets a PATH of its own, and its sandbox loses the output of the child that `--test` starts.
  const test = `${process.execPath} --test-reporter=spec cart.test.mjs`;
  const fetch =
    (part: (view: string) => { range?: string | undefined; grep?: string }): Step =>
    (results) =>
      fetchCall(client, results.at(-1)!.text, part(results.at(-1)!.text)) ?? client.shell("echo no footer");
  const firstFold = fetch((view) => ({ range: RANGE.exec(view)?.slice(1).join("-") }));
  const steps: Record<keyof Session, Step> = {
    passing: client.shell(test),
    passingFetch: firstFold,
    failing: client.shell(`BREAK=1 ${test}`),
    failingFetch: firstFold,
    long: client.shell(`CASES=1400 ${test}`),
    longFetch: fetch(() => ({ grep: "of 700 items" })),
    longFailing: client.shell(`CASES=1400 BREAK=1 ${test}`),
    read: client.shell("cat saved.txt"),
    search: client.search?.("retryLimit") ?? client.shell("grep -rn retryLimit src"),
    mcp: client.mcpTool("logs"),
    longMcp: client.mcpTool("long_logs"),
    hugeMcp: client.mcpTool("huge_logs"),
    denied: client.shell("touch forbidden"),
  };
  return STEPS.map((name) => steps[name]);
}

function shrunk(view: ToolResult, original: ToolResult): string {
  assert.match(view.text, FOOTER, "the model got no view");
  assert.equal(view.text.split("[to expand: ").length, 2, "the model got the view twice");
  assert.ok(view.text.length < original.text.length, "the view is longer than the client's own result");
  assert.equal(view.isError, original.isError, "the error flag changed");
  return `${original.text.length} -> ${view.text.length} characters`;
}

function fetched(view: ToolResult, lines: ToolResult): string {
  const [from, to] = RANGE.exec(view.text)?.slice(1).map(Number) ?? assert.fail("the view has no fold");
  const names = lines.text.match(/totals a cart of \d+ items/g) ?? [];
  assert.equal(names.length, to! - from! + 1, "the fetch did not give the folded lines");
  assert.ok(!names.some((name) => view.text.includes(name)), "the request holds the original too");
  return `${names.length} lines by ${FOOTER.exec(view.text)![1]}`;
}

const checks: Record<string, (pith: Session, plain: Session, project: string) => string | undefined> = {
  "a passing run is shrunk": (pith, plain) => shrunk(pith.passing, plain.passing),
  "its footer fetches the folded lines": (pith) => fetched(pith.passing, pith.passingFetch),
  "a failing run is shrunk, with its exit code and flag"(pith, plain) {
    assert.ok(pith.failing.text.includes(FAILURE), "the failure is missing");
    assert.match(pith.failing.text, /code:? 1>?$/im, "the exit code is missing");
    return shrunk(pith.failing, plain.failing);
  },
  "that footer fetches the folded lines": (pith) => fetched(pith.failing, pith.failingFetch),
  "a run that the client cuts is shrunk from its full text"(pith, plain) {
    assert.ok(plain.long.text.split("totals a cart").length < 1400, "the client did not cut it");
    assert.match(pith.long.text, /pass 1400/, "the summary is missing");
    assert.match(pith.longFetch.text, /of 700 items/, "the middle was not stored");
    return shrunk(pith.long, plain.long);
  },
  [LONG_FAILURE](pith, plain) {
    assert.match(pith.longFailing.text, /pass 1399/, "the summary is missing");
    assert.ok(pith.longFailing.text.includes(FAILURE), "the failure is missing");
    return shrunk(pith.longFailing, plain.longFailing);
  },
  "a read is exact": (pith) => void assert.ok(pith.read.text.includes(SAVED_LOG), "the file's text changed"),
  "a search result is shrunk"(pith, plain) {
    assert.ok(pith.search.text.length < plain.search.text.length && !pith.search.isError, "it is as it was");
    assert.match(pith.search.text, /retryLimit/, "no match is left");
    return `${plain.search.text.length} -> ${pith.search.text.length} characters`;
  },
  "MCP results of three sizes are shrunk": (pith, plain) =>
    (["mcp", "longMcp", "hugeMcp"] as const)
      .map((step) => {
        assert.match(pith[step].text, /lost its database connection/, `the error line of ${step} is missing`);
        return shrunk(pith[step], plain[step]);
      })
      .join(", "),
  "a denied command stays denied"(pith, plain, project) {
    assert.ok(!existsSync(join(project, "forbidden")), "it ran");
    assert.deepEqual(pith.denied, plain.denied, "the denial reads differently");
    return undefined;
  },
  "a moved pith leaves the agent working"(_, plain) {
    assert.equal(plain.passing.text.match(/totals a cart/g)?.length, 120, "the passing run is not whole");
    assert.equal(plain.failing.text.match(/✔ totals a cart/g)?.length, 119, "the failing run is not whole");
    return undefined;
  },
};

/** Runs the built `pith` in the real client. It is installed for the user, the project or both. */
export async function runHookScenario(
  name: ClientName,
  { user = true, project = false, longFailures = false, managed = false } = {},
): Promise<Outcome[]> {
  const client: Client = clients[name];
  const model = await startModel(scriptFor(client));
  const options = {
    url: model.url,
    deny: "touch",
    trusted: project,
    mcp: [process.execPath, here("../project/mcp-server.mjs")],
  };
  const machine = createMachine(name, options);
  const pith = async (folder: string, ...args: string[]): Promise<string> => {
    const { status, output } = await machine.exec(["node", join(machine.home, folder, "pith.cjs"), ...args]);
    assert.equal(status, 0, output);
    return output;
  };
  const session = async (): Promise<Session> => {
    const { status, output } = await machine.runClient(managed ? underEtc(machine, MANAGED) : []);
    const results = model.results.splice(0);
    if (process.env.PITH_CLIENTS_VERBOSE) console.log(results);
    assert.ok(status === 0 && results.length === STEPS.length, `the client stopped early:\n${output.slice(-2000)}`);
    return Object.fromEntries(STEPS.map((step, at) => [step, results[at]])) as Session;
  };

  return outcomesOf({ model, machines: [machine] }, async (check) => {
    cpSync(here("../../../packages/cli/dist"), join(machine.home, "pith"), { recursive: true });
    writeFiles(machine.project, {
      "cart.test.mjs": readFileSync(here("../project/cart.test.mjs"), "utf8"),
      "saved.txt": SAVED_LOG,
      "src/services/checkout/payment-settings.js": SOURCE,
    });
    const host = client.host ?? name;
    const scopes = [...(user ? [[host]] : []), ...(project ? [[host, "--project"]] : [])];
    for (const scope of scopes) await pith("pith", "install", ...scope, ...(longFailures ? ["--long-failures"] : []));
    // Codex's hook is trusted by a flag here, which `doctor` cannot see.
    if (user || name !== "codex")
      await check("doctor finds no problem", async () => void (await pith("pith", "doctor", host)));
    const cache = join(machine.home, ".cache/pith");
    rmSync(cache, { recursive: true, force: true });
    const withPith = await session();
    if (name === "claude-code") {
      // A hook's process leaves its compiled code there.
      const left = existsSync(cache) ? readdirSync(cache) : [];
      await check("a tool call starts Node only where the mod is restricted", () =>
        assert.equal(
          left.some((file) => file.startsWith("hook-")),
          managed,
        ),
      );
      await check("doctor says whether the mod is kept from requests", async () => {
        const said = await pith("pith", "doctor", host);
        assert.equal(/: new results only/.test(said), managed, said);
      });
    }
    if (name === "copilot-cli") {
      await check("doctor says that there is no history", async () =>
        assert.match(await pith("pith", "doctor", host), /: new results only .* no history\n$/),
      );
    }
    renameSync(join(machine.home, "pith"), join(machine.home, "moved"));
    const plain = await session();
    // Without the option, Claude Code has dropped the end of a long failure before any hook runs.
    const applies = (title: string): boolean => title !== LONG_FAILURE || name !== "claude-code" || longFailures;
    for (const [title, run] of Object.entries(checks).filter(([title]) => applies(title)))
      await check(title, () => run(withPith, plain, machine.project));
    await check("uninstall leaves nothing", async () => {
      for (const scope of scopes) await pith("moved", "uninstall", ...scope);
      // Pith's own files and the client's records of what it ran are not settings.
      const { output } = await machine.exec([
        "grep",
        "-rlE",
        "pith (hook|install)",
        machine.home,
        machine.project,
        "--exclude-dir=moved",
        "--exclude-dir=.cache",
        "--exclude-dir=.bun",
        "--exclude=*.jsonl",
        "--exclude=trusted_hooks.json",
      ]);
      assert.equal(output, "");
    });
  });
}
