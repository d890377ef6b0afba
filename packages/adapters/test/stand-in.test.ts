/** The script that stands in for Codex, with a made-up client behind it. The runs on the real ones are in `e2e/clients/`. */
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { answerHook } from "../src/hosts/index.js";
import { applyPlan, diagnose, planInstall, planUninstall } from "../src/index.js";
import { scratch } from "./samples.js";

const CLIENT = '#!/bin/sh\n[ "$1" = app-server ] && exit\nfor word; do echo "<$word>"; done; /bin/cat; exit 7\n';
const PACKAGE = "npm/lib/node_modules/@openai/codex/bin/codex.js";

/** `links` and `path` go by paths under a root that has a quote and a space in its name. */
function machine(
  path: string[],
  links: Record<string, string> = { "npm/bin/codex": `../${PACKAGE.slice(4)}` },
  files = [PACKAGE],
) {
  const root = join(fs.realpathSync(scratch()), "o'neil x");
  const at = (name: string) => join(root, name);
  for (const name of [...files, ...Object.keys(links), "home/x"]) fs.mkdirSync(dirname(at(name)), { recursive: true });
  for (const name of files) fs.writeFileSync(at(name), CLIENT, { mode: 0o755 });
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, at(name));
  const env = { HOME: at("home"), PATH: path.map(at).join(":"), PITH_HOME: scratch() };
  const target = { host: "codex", env } as const;
  const script = at("gone/pith.cjs");
  return {
    at,
    env,
    install: () => {
      const plan = planInstall(target, { script });
      applyPlan(plan);
      return plan.changes
        .filter(({ path }) => path.endsWith("/codex"))
        .map((c) => `${c.action} ${c.path.slice(root.length + 1)}`);
    },
    uninstall: () => applyPlan(planUninstall(target)),
    verdict: async () => (await diagnose({ ...target, project: root }, script, { sendsSamples: false })).at(-1).text,
    run: (args: string[], more = {}) =>
      spawnSync("/bin/sh", ["-c", 'codex "$@"', "sh", ...args], {
        env: { ...env, ...more },
        input: "typed",
        encoding: "utf8",
      }),
    update() {
      fs.rmSync(at("npm/bin/codex"));
      fs.symlinkSync(links["npm/bin/codex"], at("npm/bin/codex"));
    },
    tree: () =>
      (fs.readdirSync(root, { recursive: true }) as string[])
        .sort()
        .map((name) => [name, fs.lstatSync(at(name)).isSymbolicLink() && fs.readlinkSync(at(name))]),
  };
}

describe.skipIf(process.platform === "win32")("the stand-in", () => {
  test.each([
    [["npm/bin"], "replace npm/bin/codex"],
    [["npm/bin", "home/.local/bin"], "replace npm/bin/codex"],
    [["home/shop/.venv/bin", "npm/bin"], "replace npm/bin/codex"],
    [["home/.local/bin", "npm/bin"], "create home/.local/bin/codex"],
  ])("on the PATH %j, does %s, runs the client without Pith, and is undone", async (path, change) => {
    const { install, uninstall, run, tree, verdict } = machine(path);
    const before = tree();
    expect([install(), install()]).toEqual([[change], []]);
    expect(await verdict()).toBe("history and new results");

    const words = ["exec", "it's $HOME *", "", "-n"];
    const expected = { status: 7, stdout: `${words.map((word) => `<${word}>\n`).join("")}typed` };
    const stderr = expect.stringMatching(/^pith: Pith does not start, so codex runs without it/);
    expect(run(words, { CODEX_API_KEY: "dummy" })).toMatchObject({ ...expected, stderr });
    expect(run(words, { HOME: scratch() })).toMatchObject({ ...expected, stderr: "" });
    expect(run(["--version"])).toMatchObject({ stdout: "<--version>\ntyped", stderr: "" });
    uninstall();
    expect(tree()).toEqual(before);
  });

  test("runs the client when the relay is no program", () => {
    const { install, run, at } = machine(["npm/bin"]);
    install();
    fs.truncateSync(at("home/.codex/pith-relay.cjs"), 5000);
    expect(run(["exec"])).toMatchObject({ status: 7, stdout: "<exec>\ntyped" });
  });

  test.each([
    [{ "brew/bin/codex": "../Caskroom/codex/1/codex" }, "brew/Caskroom/codex/1/codex"],
    [{ "brew/bin/codex": "volta-shim" }, "brew/bin/volta-shim"],
  ])("leaves %j alone, and says what to do", async (links, file) => {
    const { install, verdict } = machine(["brew/bin"], links, [file]);
    expect(install()).toEqual([]);
    expect(await verdict()).toMatch(
      /^nothing, because Pith may not stand in .* ~\/.local\/bin at the start of your PATH/,
    );
  });

  test("is missed after an update of the client, until the hook has run", async () => {
    const { install, uninstall, update, verdict, env, at, tree } = machine(["npm/bin"]);
    const before = tree();
    install();
    update();
    expect(await verdict()).toMatch(/^nothing, because .* starts without Pith.*; run pith install codex/);
    await answerHook("codex", "{}", { env, cwd: at("home") });
    expect(await verdict()).toBe("history and new results");
    update();
    uninstall();
    await answerHook("codex", "{}", { env, cwd: at("home") });
    expect(tree()).toEqual(before);
  });

  test("does not start itself when the client is gone", () => {
    const { install, run, at } = machine(["home/bin", "home/bin", "npm/bin"]);
    install();
    fs.rmSync(at("npm"), { recursive: true });
    expect(run([])).toMatchObject({ status: 127, stderr: expect.stringContaining("codex: not found") });
  });
});
