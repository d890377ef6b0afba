import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import {
  applyPlan,
  findHosts,
  type HostName,
  hostNames,
  isInstalled,
  planInstall,
  planUninstall,
} from "../src/index.js";
import { layoutOf, pluginText } from "../src/install/layout.js";
import { scratch } from "./samples.js";

function machine(host: HostName, files: Record<string, string | Buffer> = {}, extraEnv = {}) {
  // The space and the quote are what a careless shell line would trip on.
  const home = join(scratch(), "o'neil home");
  const at = (path: string) => join(home, path);
  const write = (path: string, content: string | Buffer) => {
    fs.mkdirSync(dirname(at(path)), { recursive: true });
    fs.writeFileSync(at(path), content);
  };
  for (const [path, content] of Object.entries({ "shop/README": "", ...files })) write(path, content);
  const env = { HOME: home, PATH: "/usr/bin:/bin", ...extraEnv };
  const target = (project?: string) => ({ host, env, project: project && at(project) });
  const plan = (project?: string, longFailures = false) =>
    planInstall(target(project), { script: at("bin/pith.cjs"), longFailures });
  return {
    at,
    env,
    write,
    plan,
    layout: layoutOf(target()),
    read: (path: string) => fs.readFileSync(at(path), "utf8"),
    install: (project?: string, longFailures = false) => applyPlan(plan(project, longFailures)),
    uninstall: (project?: string) => applyPlan(planUninstall(target(project))),
    tree: () =>
      Object.fromEntries(
        (fs.readdirSync(home, { recursive: true }) as string[]).map((path) => [
          path,
          fs.statSync(at(path)).isFile() && fs.readFileSync(at(path), "latin1"),
        ]),
      ),
  };
}

describe.each(hostNames)("%s", (host) => {
  test.each([undefined, "shop"])("installs once and leaves nothing behind (project %s)", (project) => {
    const { tree, plan, install, uninstall } = machine(host);
    const before = tree();
    expect(plan(project).changes.length).toBeGreaterThan(2);
    expect(tree()).toEqual(before);
    install(project);
    expect(plan(project).changes).toEqual([]);
    uninstall(project);
    expect(tree()).toEqual(before);
  });

  test.each([[[undefined, "shop"]], [["shop", undefined]]])(
    "keeps the launcher until the last of %j goes",
    ([first, second]) => {
      const { tree, install, uninstall, plan } = machine(host);
      const before = tree();
      install();
      install("shop");
      uninstall(first);
      expect(plan(second).changes).toEqual([]);
      uninstall(second);
      expect(tree()).toEqual(before);
    },
  );

  test("runs Pith with its PITH_HOME, and is silent once Pith is gone", () => {
    const script = 'console.log(process.argv.slice(2).join(" "), process.env.PITH_HOME)';
    const { install, layout, env, at } = machine(host, { "bin/pith.cjs": script }, { PITH_HOME: "/srv/my pith" });
    install();
    const hook = () => spawnSync("/bin/sh", ["-c", layout.command], { env: { HOME: env.HOME }, encoding: "utf8" });
    expect(hook().stdout).toBe(`hook ${host} /srv/my pith\n`);
    for (const file of [at("bin/pith.cjs"), layout.launcher]) {
      fs.rmSync(file);
      expect(hook()).toMatchObject({ status: 0, stdout: "", stderr: "" });
    }
  });

  test("does not overwrite or remove a file that is not its own", () => {
    const { layout, install, uninstall, tree } = machine(host);
    fs.mkdirSync(dirname(layout.launcher), { recursive: true });
    fs.writeFileSync(layout.launcher, "mine");
    const before = tree();
    expect(install).toThrow(expect.objectContaining({ code: "foreign-file" }));
    uninstall();
    expect(tree()).toEqual(before);
  });
});

const SETTINGS = ".gemini/settings.json";
const theirs = { matcher: "x", hooks: [{ type: "command", command: "lint && pith hook gemini-cli" }] };
const value = (text: string) => parse(text.replace(/^\uFEFF/, ""), [], { allowEmptyContent: true });
const isValid = (text: string) => {
  const errors: never[] = [];
  parse(text.replace(/^\uFEFF/, ""), errors);
  return errors.length === 0;
};

describe("settings", () => {
  test("keep their comments and style", () => {
    const { install, read } = machine("codex", { ".codex/hooks.json": '{\r\n\t"a": [1,2] // mine\r\n}' });
    install();
    expect(read(".codex/hooks.json")).toMatch(
      /^\{\r\n\t"a": \[1,2\], \/\/ mine\r\n\t"hooks": \{\r\n\t\t"PostToolUse": \[\r\n.*\r\n\t\}\r\n\}$/s,
    );
  });

  test("come back byte for byte however they are written, and lose only the hook if edited meanwhile", () => {
    const shapes = [
      {},
      { a: 1 },
      { hooks: {} },
      { hooks: { AfterTool: [] }, z: "//" },
      { hooks: { Stop: [], AfterTool: [theirs] } },
    ];
    const gap = fc.constantFrom("", "", " ", "\n", "\r\n\t", "\n  ", " // é, }\n", "/* , ] */");
    const { write, read, install, uninstall } = machine("gemini-cli", { [SETTINGS]: "" });
    fc.assert(
      fc.property(
        fc.constantFrom(...shapes),
        fc.infiniteStream(gap),
        fc.constantFrom("", "\uFEFF"),
        (shape, gaps, mark) => {
          const text = mark + JSON.stringify(shape).replace(/"[^"]*"|./g, (token) => token + gaps.next().value);
          write(SETTINGS, text);
          install();
          const installed = read(SETTINGS);
          expect(isValid(installed)).toBe(true);
          expect(value(installed)).toMatchObject({
            ...shape,
            hooks: { AfterTool: [...(shape.hooks?.AfterTool ?? []), {}] },
          });
          uninstall();
          expect(read(SETTINGS)).toBe(text);

          write(SETTINGS, `${installed}\n// later`);
          uninstall();
          const rest = read(SETTINGS);
          expect(isValid(rest)).toBe(true);
          expect(value(rest)).toEqual(shape.hooks?.Stop ? shape : { ...shape, hooks: undefined });
        },
      ),
      { seed: 4, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 200) },
    );
  });

  test.each(["", "\n", "// nothing yet", '{"hooks":{"a":[]},"hooks":{}}'])("may be %j", (text) => {
    const { install, uninstall, read } = machine("gemini-cli", { [SETTINGS]: text });
    install();
    expect(value(read(SETTINGS)).hooks.AfterTool).toHaveLength(1);
    uninstall();
    expect(read(SETTINGS)).toBe(text);
  });

  test("keep a hook that the user put into Pith's group, and what the host added to a file that Pith made", () => {
    const { install, uninstall, read, write } = machine("gemini-cli");
    install();
    const edited = { ...JSON.parse(read(SETTINGS)), theme: "dark" };
    edited.hooks.AfterTool[0].hooks.push(theirs.hooks[0]);
    write(SETTINGS, JSON.stringify(edited, null, 2));
    uninstall();
    edited.hooks.AfterTool[0].hooks.shift();
    expect(read(SETTINGS)).toBe(JSON.stringify(edited, null, 2));
  });

  test.each([
    ['{\n"key": "secret" "b"}', /line 2: comma expected/],
    ['{"a":1,}', /not valid JSON/],
    ["[]", /must hold a JSON object/],
    ['{"hooks":[]}', /hooks must be an object/],
    ['{"hooks":{"AfterTool":{}}}', /hooks.AfterTool must be an array/],
    [Buffer.from("\uFEFF{}", "utf16le"), /UTF-8/],
    [`{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, /nested too deeply/],
  ])("are refused, with nothing written (%#)", (content, message) => {
    const { install, tree } = machine("gemini-cli", { [SETTINGS]: content });
    const before = tree();
    expect(install).toThrow(expect.objectContaining({ code: "bad-settings", message: expect.stringMatching(message) }));
    expect(tree()).toEqual(before);
  });

  test("stay a link and keep their mode", () => {
    const { install, at, read } = machine("gemini-cli", { "dotfiles/s.json": "{}", ".gemini/x": "" });
    fs.chmodSync(at("dotfiles/s.json"), 0o600);
    fs.symlinkSync(at("dotfiles/s.json"), at(SETTINGS));
    install();
    expect(read("dotfiles/s.json")).toContain("hook gemini-cli");
    expect(fs.lstatSync(at(SETTINGS)).isSymbolicLink()).toBe(true);
    expect(fs.statSync(at(SETTINGS)).mode & 0o777).toBe(0o600);
  });

  test("stay a hard link", () => {
    const { install, uninstall, at, read } = machine("gemini-cli", { "dotfiles/s.json": "{}", ".gemini/x": "" });
    fs.linkSync(at("dotfiles/s.json"), at(SETTINGS));
    install();
    expect(read("dotfiles/s.json")).toContain("hook gemini-cli");
    uninstall();
    expect([read("dotfiles/s.json"), fs.statSync(at(SETTINGS)).nlink]).toEqual(["{}", 2]);
  });

  test("lose the hook and keep the link when they were moved into dotfiles meanwhile", () => {
    const { install, uninstall, at, read } = machine("gemini-cli");
    install();
    fs.renameSync(at(SETTINGS), at("shop/s.json"));
    fs.symlinkSync(at("shop/s.json"), at(SETTINGS));
    uninstall();
    expect([read(SETTINGS), read("shop/s.json")]).toEqual(["{}\n", "{}\n"]);
  });

  test("are refused when they are a link to nothing", () => {
    const { install, at } = machine("gemini-cli", { ".gemini/x": "" });
    fs.symlinkSync(at("shop/s.json"), at(SETTINGS));
    expect(install).toThrow(/link to a file that does not exist/);
    expect(fs.readdirSync(at(".gemini"))).toEqual(["settings.json", "x"]);
  });

  test.each(["my codex", "it's a; b", "Zoë", "a\\b"])("have a hook that is found again in the folder %j", (name) => {
    const CODEX_HOME = join(scratch(), name);
    const { install, uninstall, env } = machine("codex", {}, { CODEX_HOME });
    install();
    expect(isInstalled({ host: "codex", env })).toBe(true);
    fs.appendFileSync(join(CODEX_HOME, "hooks.json"), "\n");
    uninstall();
    expect(fs.existsSync(CODEX_HOME)).toBe(false);
  });

  test("follow the host's own variable for its folder", () => {
    const CODEX_HOME = join(scratch(), "my codex");
    const { install, uninstall } = machine("codex", {}, { CODEX_HOME });
    install();
    expect(fs.readFileSync(join(CODEX_HOME, "hooks.json"), "utf8")).toContain(`'${CODEX_HOME}/pith' hook codex`);
    uninstall();
    expect(fs.existsSync(CODEX_HOME)).toBe(false);
  });
});

describe.runIf(process.platform === "linux")("the shell prefix", () => {
  const file = ".claude/settings.json";

  test("stays on a second install, and goes with the rest", () => {
    const { install, uninstall, plan, read, write, tree } = machine("claude-code", {
      [file]: '{ "env": { "A": "1" } }',
    });
    const before = tree();
    install();
    install(undefined, true);
    expect(plan().changes).toEqual([]);
    const installed = read(file);
    expect(JSON.parse(installed).env.CLAUDE_CODE_SHELL_PREFIX).toMatch(/pith-shell$/);
    uninstall();
    expect(tree()).toEqual(before);
    write(file, `${installed}\n`);
    uninstall();
    expect(JSON.parse(read(file))).toEqual({ env: { A: "1" } });
  });

  test("does not replace the user's own", () => {
    const { install } = machine("claude-code", { [file]: '{"env":{"CLAUDE_CODE_SHELL_PREFIX":"audit"}}' });
    expect(() => install(undefined, true)).toThrow(/already sets/);
  });

  test.each([
    [0, 0],
    [7, 1],
  ])("passes exit code %i on and keeps %i private copies", (code, copies) => {
    const { install, at, env } = machine("claude-code");
    install(undefined, true);
    const TMPDIR = scratch();
    const output = fs.openSync(at("output"), "a");
    const { status } = spawnSync(at(".claude/pith-shell"), [`seq 5000; exit ${code}`], {
      env: { ...env, TMPDIR },
      stdio: ["ignore", output, output],
    });
    fs.closeSync(output);
    expect(status).toBe(code);
    const kept = fs
      .readdirSync(TMPDIR)
      .map((name) => [fs.readFileSync(join(TMPDIR, name)), fs.statSync(join(TMPDIR, name)).mode & 0o777]);
    expect(kept).toEqual(Array(copies).fill([fs.readFileSync(at("output")), 0o600]));
  });
});

test("finds the hosts that have a folder or a program", () => {
  const { env, at } = machine("codex", { ".codex/config.toml": "", "bin/gemini": "" });
  fs.chmodSync(at("bin/gemini"), 0o755);
  expect(findHosts({ ...env, PATH: at("bin") })).toEqual(["codex", "gemini-cli"]);
});

test.each([
  [`echo '{"output":"view"}'`, "view"],
  [`echo '{"output":1}'`, "original"],
  ["echo '{'", "original"],
  ["exit 127", "original"],
])("opencode's plugin, when the hook does %s, leaves the %s", async (command, expected) => {
  const file = join(scratch(), "pith.mjs");
  fs.writeFileSync(file, pluginText({ host: "opencode", serve: command, hook: "" }));
  const hooks = await (await import(pathToFileURL(file).href)).Pith();
  const output = { output: "original", metadata: { large: "x".repeat(200_000) } };
  await hooks["tool.execute.after"]({ tool: "bash" }, output);
  expect(output.output).toBe(expected);
});

test("a folder or a plain file on the PATH is no agent", () => {
  const bin = scratch();
  fs.mkdirSync(join(bin, "pi"));
  fs.writeFileSync(join(bin, "codex"), "notes", { mode: 0o644 });
  expect(findHosts({ HOME: scratch(), PATH: bin })).toEqual([]);
});
