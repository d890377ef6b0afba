import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { main } from "../src/main.js";
import { runFixtures } from "../src/run-fixtures.js";

/** The built command, for tests that need a real process. */
export const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));

/** A folder with these files, which lasts for one test. An object is written as JSON. */
export function project(files = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "harness-test-")));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    const raw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(cwd, name), raw ? content : JSON.stringify(content));
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  const run = (options = {}, paths = ["."]) => runFixtures(paths, { cwd, ...options });
  return {
    cwd,
    write,
    run,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    /** Each failure as `name: message`. */
    failures: async (options, paths) =>
      (await run(options, paths)).cases.flatMap(({ name, error }) => (error ? `${name}: ${error.message}` : [])),
    async cli(...args) {
      const output = { stdout: "", stderr: "" };
      const [stdout, stderr] = ["stdout", "stderr"].map(
        (name) =>
          new Writable({
            write(chunk, _, done) {
              output[name] += chunk;
              done();
            },
          }),
      );
      return { code: await main(args, { env: {}, cwd, stdout, stderr }), ...output };
    },
  };
}

/** A command fixture that runs this JavaScript. */
export const node = (script, more = {}) => ({ command: "node", args: ["-e", script], ...more });

/** A command fixture that prints this text. */
export const printing = (text, expect) => ({ command: "printf", args: ["%s", text], expect });
