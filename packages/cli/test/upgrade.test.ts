/** What `pith install` of version 0.1 wrote, with today's built command in that one's place. */
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { hookSample } from "@pith/adapters";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "./run-pith.js";

const bin = fileURLToPath(new URL("../dist/pith.cjs", import.meta.url));
const recorded = fileURLToPath(new URL("../../../fixtures/hosts/installed-by-0.1", import.meta.url));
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

describe.skipIf(process.platform === "win32").each(fs.readdirSync(recorded))("%s", (file) => {
  const { host, before, after } = JSON.parse(fs.readFileSync(join(recorded, file), "utf8"));
  const hasPrefix = file.includes("long-failures");
  const scopes = hasPrefix ? [[]] : [[], ["--project"]];

  test.each([0, 1])("still shrinks a run that ends in %i, and its footer fetches it", (exitCode) => {
    const { env, run, home } = machine(after);
    const [command] = /~\/[\w./]+ hook [^"\\]+/.exec(Object.values(after).join("\n"))!;
    const sample = { command: "node --test", output: RUN, exitCode, scratch: home };
    const reply = run(["sh", "-c", command], hookSample({ host, env }, sample).payload).stdout;
    const viewFile = JSON.parse(reply).hookSpecificOutput?.tailToolCallRequest?.args.file_path;
    const [, fetch] = /to expand: (.+? show p\d+)/.exec(viewFile ? fs.readFileSync(viewFile, "utf8") : reply)!;
    expect(run(["sh", "-c", fetch]).stdout).toBe(RUN);
  });

  if (host === "opencode")
    test("still shrinks through the plugin that it wrote", async () => {
      const { env, home } = machine(after);
      for (const name of ["PITH_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"])
        vi.stubEnv(name, undefined);
      vi.stubEnv("HOME", env.HOME);
      onTestFinished(() => void vi.unstubAllEnvs());
      const { Pith } = await import(pathToFileURL(join(home, ".config/opencode/plugins/pith.js")).href);
      const output = { output: RUN, metadata: { exit: 0 } };
      await (await Pith())["tool.execute.after"]({ tool: "bash", args: { command: "node --test" } }, output);
      expect(output.output).toContain("[to expand: ");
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
