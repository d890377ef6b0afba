import assert from "node:assert";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { distrustProject, openPith, resolvePaths, trustProject } from "../src/setup/index.js";

function sandbox(files: Record<string, unknown> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "pith-setup-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const write = (path: string, content: unknown) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
  };
  for (const [path, content] of Object.entries(files)) write(path, content);
  const options = { env: { PITH_HOME: join(root, "home"), PATH: process.env.PATH }, cwd: join(root, "project/src") };
  const compact = async (stdout = OUTPUT) =>
    (await openPith(options)).compactor.compact({ command: "deploy", stdout, exitCode: 1 }, { profile: "full" });
  return { root, write, options, compact, paths: resolvePaths(options.env) };
}

const OUTPUT = `Running migrations:\n${Array.from({ length: 60 }, (_, n) => `  Applying shop.${n}_change... OK\n`).join("")}error: no such table\n`;
const rule = (label: string, pattern = "Applying ") => ({
  id: "deploy",
  family: "deploy",
  match: { argv0: ["deploy"] },
  routine: [{ label, lines: [pattern] }],
});

test.for([
  ["linux", { HOME: "/h" }, "/h/.config/pith/config.json", "/h/.local/state/pith/store"],
  [
    "linux",
    { HOME: "/h", XDG_CONFIG_HOME: "/c", XDG_STATE_HOME: "relative" },
    "/c/pith/config.json",
    "/h/.local/state/pith/store",
  ],
  [
    "darwin",
    { HOME: "/h" },
    "/h/Library/Application Support/pith/config.json",
    "/h/Library/Application Support/pith/store",
  ],
  ["win32", { USERPROFILE: "/h", APPDATA: "/r" }, "/r/pith/config.json", "/h/AppData/Local/pith/store"],
] as const)("paths on %s with %o", ([platform, env, config, store]) => {
  expect(resolvePaths(env, platform)).toMatchObject({ config: join(config), store: join(store) });
});

test("a config and a nested rule load with a BOM and CRLF", async () => {
  const saved = (value: object) => `\ufeff${JSON.stringify(value, null, 2).replaceAll("\n", "\r\n")}`;
  const { compact } = sandbox({
    "home/config.json": saved({ recovery: { tool: "fetch_it" } }),
    "home/rules/team/Deploy.JSON": saved(rule("steps of mine")),
    "home/rules/deploy.fixture.json": {},
  });
  expect((await compact()).text).toMatch(/steps of mine[\s\S]*fetch_it/);
});

test.for([
  ["home/config.json", "{", /config\.json: is not valid JSON/],
  ["home/config.json", { profil: "off" }, /unknown key "profil"/],
  ["home/config.json", { when: "exitCode ==" }, /config\.json: when: /],
  ["home/rules/a.json", rule("steps", "("), /a\.json: routine\[0\]\.lines\[0\]/],
  ["home/plugins/a/b/1/manifest.json", { name: "c", exec: {} }, /name: disagrees with the path/],
] as const)(
  "a broken %s is an error for a person, and an agent gets the original",
  async ([path, content, message]) => {
    const { options, compact } = sandbox({ [path]: content });
    await expect(openPith({ ...options, strict: true })).rejects.toThrow(message);
    expect((await openPith(options)).problem?.message).toMatch(message);
    expect((await compact()).text).toBe(OUTPUT);
  },
);

test("project rules apply only while they are as the user trusted them", async () => {
  const { options, paths, write, compact } = sandbox({
    "home/rules/deploy.json": rule("user steps"),
    "project/.pith/rules/deploy.json": rule("project steps"),
  });
  const layer = async () => /(\w+) steps/.exec((await compact()).text)?.[1];
  expect(await layer()).toBe("user");
  trustProject(paths, options.cwd);
  expect(await layer()).toBe("project");
  write("project/.pith/rules/more/hide.json", { ...rule("hidden steps", "."), id: "hide" });
  expect([await layer(), (await openPith(options)).project?.status]).toEqual(["user", "changed"]);
  trustProject(paths, options.cwd);
  distrustProject(paths, options.cwd);
  expect(await layer()).toBe("user");
});

test("a broken rule of an untrusted project does not switch Pith off", async () => {
  expect((await sandbox({ "project/.pith/rules/a.json": "{" }).compact()).id).toBeDefined();
});

describe("plugins", () => {
  const plugin = (script: string, version = "1.0.0", more = {}) => {
    const vector = [process.execPath, "-e", script];
    const manifest = { exec: { linux: vector, macos: vector, windows: vector }, timeoutMs: 10_000, ...more };
    return { [`home/plugins/acme/tidy/${version}/manifest.json`]: manifest };
  };
  const reply = (...plan: object[]) => `console.log(${JSON.stringify(JSON.stringify({ plan }))})`;
  const fold = (to: number, label = "plugin's lines") => ({ kind: "fold", from: 0, to, label });
  const last = { kind: "show", from: 61, to: 62 };

  test("the example plans the view", async () => {
    const { paths, compact, write } = sandbox();
    cpSync(new URL("../../../examples/plugins", import.meta.url), paths.plugins, { recursive: true });
    const manifest = JSON.parse(readFileSync(join(paths.plugins, "example/migrations/1.0.0/manifest.json"), "utf8"));
    write("home/plugins/example/migrations/1.0.0/manifest.json", { ...manifest, timeoutMs: 10_000 });
    const { body, report } = await compact();
    expect(body).toBe("Running migrations:\n… 60 migrations applied (2-61)\nerror: no such table\n");
    expect(report.applied).toEqual(["example/migrations"]);
  });

  test.skipIf(process.platform === "win32")("one may open its streams by name", async () => {
    const plan = JSON.stringify({ plan: [fold(61), last] });
    const script = `set -e; grep -q migrations /dev/stdin; echo thinking >/dev/stderr; echo "$0" >/dev/stdout`;
    const vector = ["sh", "-c", script, plan];
    const { body } = await sandbox(plugin("", "1.0.0", { exec: { linux: vector, macos: vector } })).compact();
    expect(body).toBe("… plugin's lines (1-61)\nerror: no such table\n");
  });

  test.for([
    ["1.10.0", "1.9.0", "1.10.0-beta"],
    ["1.0.1", "1.0", "old"],
    ["2.0.0-beta.2", "2.0.0-beta", "v1"],
    ["2024.01.10", "2024.01.09"],
  ])("the highest version is used: %s", async (names) => {
    const versions = names.map((each) => plugin(reply(fold(61, each), last), each));
    expect((await sandbox(Object.assign({}, ...versions)).compact()).text).toContain(`… ${names[0]} (1-61)`);
  });

  test.for([
    ["is for another program", reply(fold(61), last), { programs: ["other"] }],
    ["declines", `console.log('{"plan":null}')`],
    ["fails", `${reply(fold(61), last)}; process.exit(1)`],
    ["prints no JSON", "console.log('hello')"],
    ["drops a line", reply(fold(60), last)],
    ["invents lines", reply(fold(61), { ...last, to: 1e9 })],
    ["rewrites the text", reply({ kind: "reshape", from: 0, to: 62, parts: ["Success"] })],
    ["hides every failure", reply(fold(62, "all good"))],
    ["floods", "for (;;) require('fs').writeSync(1, Buffer.alloc(65536))"],
    ["is missing", "", { exec: { linux: ["./gone"], macos: ["./gone"], windows: ["gone.exe"] } }],
  ] as const)("one that %s changes nothing", async ([, script, more]) => {
    expect((await sandbox(plugin(script, "1.0.0", more)).compact()).text).toBe((await sandbox().compact()).text);
  });

  test("one that hangs is ended", async () => {
    const script =
      "require('fs').writeFileSync('pid', `` + process.pid); process.on('SIGTERM', () => {}); setInterval(() => {}, 1e3)";
    const { compact, paths } = sandbox(plugin(script, "1.0.0", { timeoutMs: 4000 }));
    expect((await compact()).text).toContain("error: no such table");
    const pid = Number(readFileSync(join(paths.plugins, "acme/tidy/1.0.0/pid"), "utf8"));
    // In a container, nothing may reap it.
    const isZombie = () => process.platform === "linux" && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    await vi.waitFor(() => expect(() => assert(process.kill(pid, 0) && !isZombie())).toThrow());
  });
});
