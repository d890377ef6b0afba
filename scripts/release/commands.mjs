/** What an installed command must do, beyond running its README. */
import assert from "node:assert/strict";
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { manifestOf, root } from "./project.mjs";

export function tryPith(project) {
  const bin = which.sync("pith", { path: project.env.PATH });
  assert.equal(project.run(bin, "--version").trim(), manifestOf(join(root, "packages/cli")).version);

  const output = `${"waiting for the lock\n".repeat(500)}error: gave up\n`;
  project.write("job.cjs", `process.stdout.write(${JSON.stringify(output)}); process.exitCode = 3;`);
  const view = project.spawn(bin, "run", "--", "node", "job.cjs");
  assert.equal(view.status, 3, view.stderr);
  assert.match(view.stdout, /error: gave up/);
  assert.ok(view.stdout.length < output.length / 10);
  assert.equal(project.run(bin, "show", /p\d{15}/.exec(view.stdout)[0]), output);

  // What follows needs the packages that are not bundled: each grammar, the tokenizer and the Redis client.
  const body = "    count = count + 1234567;\n".repeat(200);
  const sources = {
    "sums.py": `def total():\n${body}`,
    "sums.ts": `function total() {\n${body}}\n`,
    "sums.rs": `fn total() {\n${body}}\n`,
    "sums.go": `func total() {\n${body}}\n`,
    "Sums.java": `class Sums {\n  void total() {\n${body}  }\n}\n`,
  };
  for (const [file, source] of Object.entries(sources)) {
    project.write(file, source);
    assert.match(project.run(bin, "outline", file), /total\(\).*\n… body/);
  }
  assert.match(project.run(bin, "replay", join(root, "fixtures/cli/replay/codex.jsonl")), /Pith would have saved \$/);
  project.run(
    "node",
    "--eval",
    `require("node:module").createRequire(process.argv[1])("@redis/client")`,
    realpathSync(bin),
  );
}

/** Breaks the fixture that the harness's README wrote, and the manual's proxy. Each must make it fail. */
export function tryHarness(project) {
  const file = "fixtures/cli/git.json";
  project.write(file, project.read(file).replace('"-p"', '"-t"'));
  const { status, stdout } = project.spawn("pith-harness", "test", file);
  assert.ok(status === 1 && stdout.includes("+blob"), `With a broken ${file} it exited ${status}:\n${stdout}`);

  const [, proxy] = /```js.*?\n(.*?)```/s.exec(readFileSync(join(root, "docs/protocol-fixtures.md"), "utf8"));
  const replay = ["pith-harness", "test", join(root, "fixtures/protocol/text.json"), "--proxy", "node proxy.mjs"];
  project.write("proxy.mjs", proxy);
  project.run(...replay);
  project.write("proxy.mjs", proxy.replace("answer.pipe", "answer.map(String).pipe"));
  assert.match(project.spawn(...replay).stdout, /the text differs/);
}
