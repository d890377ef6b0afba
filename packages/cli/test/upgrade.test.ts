/** What `pith install` of each release wrote, with today's built command in that one's place. */
import { spawnSync } from "node:child_process";
import { EventEmitter } from "node:events";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { hookSample } from "@pith/adapters";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "./run-pith.js";

const bin = fileURLToPath(new URL("../dist/pith.cjs", import.meta.url));
const released = fileURLToPath(new URL("../../../fixtures/released", import.meta.url));
const recordings = ["3e3cff7", "61a3905"].flatMap((commit) =>
  fs.readdirSync(join(released, commit, "installed")).map((file) => `${commit}/installed/${file}`),
);
const RUN = `${Array.from({ length: 200 }, (_, at) => `✔ case ${at} (1ms)\n`).join("")}ℹ tests 200\nℹ pass 200\n`;

function machine(files: Record<string, string>) {
  const home = scratch();
  // Node's own folder may hold this machine's agents, for which `install` would stand in.
  const tools = scratch();
  for (const program of [process.execPath, "/bin/sh"]) fs.symlinkSync(program, join(tools, basename(program)));
  const env = { HOME: home, PATH: tools };
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(home, path)), { recursive: true });
    const moved = text.replaceAll("/home/dev/pith.cjs", bin).replaceAll("/home/dev", home);
    fs.writeFileSync(join(home, path), moved, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  const run = ([program, ...args]: string[], input = "") =>
    spawnSync(program, args, { cwd: join(home, "shop"), env, input, encoding: "utf8" });
  return {
    home,
    env,
    run,
    pith(...args: string[]) {
      const { status, stdout, stderr } = run([process.execPath, bin, ...args]);
      expect(status, stdout + stderr).toBe(0);
    },
    /** The agent's and the project's files and folders, less the receipt, whose order is that of the installations. */
    tree: () =>
      Object.fromEntries(
        (fs.readdirSync(home, { recursive: true }) as string[])
          .filter((path) => !/^(?:\.cache|\.local|Library)\b/.test(path))
          .map((path) => {
            const isCompared = fs.statSync(join(home, path)).isFile() && !path.endsWith("pith-install.json");
            return [path, isCompared && fs.readFileSync(join(home, path), "utf8").replaceAll(home, "~")];
          }),
      ),
  };
}

describe.skipIf(process.platform === "win32").each(recordings)("%s", (file) => {
  const { host, before, after } = JSON.parse(fs.readFileSync(join(released, file), "utf8"));
  const hasPrefix = file.includes("long-failures");
  const scopes = hasPrefix ? [[]] : [[], ["--project"]];

  const [command] = /~\/[\w./]+ hook [^"\\]+/.exec(Object.values(after).join("\n")) ?? [];
  const pluginFile = Object.keys(after).find((path) => path.endsWith("/pith.js"));

  async function loadPlugin() {
    const { env, home } = machine(after);
    for (const name of ["PITH_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"])
      vi.stubEnv(name, undefined);
    vi.stubEnv("HOME", env.HOME);
    onTestFinished(() => void vi.unstubAllEnvs());
    return { home, plugin: await import(pathToFileURL(join(home, pluginFile)).href) };
  }

  test.each(command ? [0, 1] : [])("still shrinks a run that ends in %i, and its footer fetches it", (exitCode) => {
    const { env, run, home } = machine(after);
    const sample = { command: "node --test", output: RUN, exitCode, scratch: home };
    const reply = run(["sh", "-c", command], hookSample({ host, env }, sample).payload).stdout;
    const viewFile = JSON.parse(reply).hookSpecificOutput?.tailToolCallRequest?.args.file_path;
    const [, fetch] = /to expand: (.+? show p\d+)/.exec(viewFile ? fs.readFileSync(viewFile, "utf8") : reply)!;
    expect(run(["sh", "-c", fetch]).stdout).toBe(RUN);
  });

  if (host === "opencode" || host === "kilo")
    test("still shrinks through the plugin that it wrote", async () => {
      const { home, plugin } = await loadPlugin();
      const hooks = await plugin.Pith({ directory: home });
      onTestFinished(() => hooks.dispose?.());
      const output = { output: RUN, metadata: { exit: 0 } };
      await hooks["tool.execute.after"]({ tool: "bash", args: { command: "node --test" } }, output);
      expect(output.output).toContain("[to expand: ");
    });

  if (host === "pi")
    test.each([200, 400, 413, 500])("its plugin edits a history, and fetches after status %i", async (status) => {
      const { home, plugin } = await loadPlugin();
      const [on, tools] = [{}, []];
      const context = { cwd: home, model: { api: "openai-responses" }, ui: { setStatus() {} } };
      plugin.default({
        events: new EventEmitter(),
        on: (name, handler) => (on[name] = handler),
        registerTool: (tool) => tools.push(tool),
      });
      onTestFinished(() => on.session_shutdown());
      const input = [
        { type: "function_call", call_id: "a", name: "bash", arguments: '{"command":"node --test"}' },
        { type: "function_call_output", call_id: "a", output: RUN },
      ];
      const sent = await on.before_provider_request({ payload: { tools: [{ name: "pith_show" }], input } }, context);
      const [, id] = /pith_show id=(p\d+)/.exec(sent.input[1].output);
      await on.after_provider_response({ status });
      expect((await tools[0].execute("", { id }, undefined, undefined, context)).content[0].text).toBe(RUN);
    });

  test("passes the sample runs of doctor, which asks only for a new install", () => {
    const { run, tree } = machine(after);
    const untouched = tree();
    const { stdout } = run([process.execPath, bin, "doctor", host]);
    expect(stdout.match(/^ +ok +a \w+ test run is shrunk/gm), stdout).toHaveLength(2);
    expect(stdout).not.toMatch(/^ +problem (?!.* out of date: run pith install )/m);
    expect(tree()).toEqual(untouched);
  });

  test("uninstalls cleanly", () => {
    const { pith, tree } = machine(after);
    for (const scope of scopes) pith("uninstall", host, ...scope);
    expect(tree()).toEqual(machine(before).tree());
  });

  test.skipIf(hasPrefix && process.platform !== "linux")(
    "becomes a new installation by pith install, and then uninstalls cleanly",
    () => {
      const [old, fresh] = [machine(after), machine(before)];
      const untouched = fresh.tree();
      for (const scope of scopes) {
        old.pith("install", host, ...scope);
        fresh.pith("install", host, ...scope, ...(hasPrefix ? ["--long-failures"] : []));
      }
      expect(old.tree()).toEqual(fresh.tree());
      old.pith("doctor", host);
      for (const scope of scopes) old.pith("uninstall", host, ...scope);
      expect(old.tree()).toEqual(untouched);
    },
    60_000,
  );
});
