/** One conversation for every SDK: a long result, a fetch, a read, and enough reads after them to fill the window. */
import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ToolCall, ToolResult } from "../../clients/src/dialects.js";
import { FOOTER } from "../../clients/src/fetch.js";
import type { ScriptedModel, Step } from "../../clients/src/model.js";

const MODULES = 44;
const LOG = Array.from({ length: 300 }, (_, n) => `tests/test_cart.py::test_total[${n}] PASSED\n`).join("");
/** Claude Code adds it to a result. */
const HOST_NOTE = /<system-reminder>.*/s;
const FAILURE = "FAILED tests/test_tax.py::test_rate - assert 19 == 20";

const moduleOf = (number: number): string =>
  Array.from({ length: 400 }, (_, n) => `export const k${n} = "${hash("sha1", `${number} ${n}`)}";\n`).join("");

export function writeProject(folder: string): void {
  writeFileSync(join(folder, "expected.txt"), LOG);
  writeFileSync(join(folder, "test"), `#!/bin/sh\ncat expected.txt\necho '${FAILURE}'\n`, { mode: 0o755 });
  for (let number = 0; number < MODULES; number++) writeFileSync(join(folder, `m${number}.js`), moduleOf(number));
}

function fetchOf(result: ToolResult | undefined, part: object): ToolCall {
  // A digest's footer may be the brief one.
  const [, name = "pith_retrieve", id] = /^\[(?:to expand: )?(\S+) id=(p\d+)/m.exec(result?.text ?? "") ?? [];
  return { name, args: { id, ...part } };
}

/** The model gives null for each `unused` parameter of the recovery tool. */
export function scriptFor(shell: string, unused = ["grep", "where", "about"]): Step[] {
  const run = (command: string): ToolCall => ({ name: shell, args: { command } });
  return [
    run("./test"),
    (results) => fetchOf(results[0], { range: "3-200", ...Object.fromEntries(unused.map((key) => [key, null])) }),
    run("cat expected.txt"),
    ...Array.from({ length: MODULES }, (_, number) => run(`cat m${number}.js`)),
    (results) => fetchOf(results[3], {}),
  ];
}

/** Two conversations, of which the second fetches by the id that the first was shown. */
export function scriptOfStranger(shell: string): Step[] {
  let stolen: ToolCall | undefined;
  return [
    () => stolen ?? { name: shell, args: { command: "./test" } },
    (results) => {
      if (stolen) return { name: shell, args: { command: "echo done" } };
      stolen = fetchOf(results[0], { range: "3-200" });
      return stolen;
    },
  ];
}

/** `printed` is all that the program got of the second. */
export function checkStranger({ exchanges }: ScriptedModel, printed: string): void {
  const [own, others] = exchanges.filter(({ results }) => results.length === 2).map(({ results }) => results);
  assert.match(own![1]!.text, /^tests\/test_cart.py::test_total\[2\] PASSED/);
  assert.match(others![0]!.text, /^p\d+ is not in the store/);
  assert.ok(printed.includes("is not in the store") && !printed.includes("PASSED"), "the program got the original");
}

export function checkMetrics({ results }: ScriptedModel, sums: Record<string, number>): void {
  assert.equal(sums["pith.results"], results.length);
  assert.ok(sums["pith.saved.tokens"]! > 0 && sums["pith.saved.dollars"]! > 0, `no saving in ${JSON.stringify(sums)}`);
}

/** With `eachAlone`, no history is edited, so only the first three results are judged. */
export function checkRun({ results, exchanges }: ScriptedModel, thinks: boolean, eachAlone = false): void {
  const [view = "", range, read] = results.map(({ text }) => text.replace(HOST_NOTE, ""));
  assert.deepEqual(
    exchanges.flatMap(({ refusal }) => refusal ?? []),
    [],
    "a request was refused",
  );
  assert.ok(view.includes(FAILURE) && FOOTER.test(view) && view.length < 400, "the long result did not shrink");
  assert.equal(range?.trimEnd(), LOG.split("\n").slice(2, 200).join("\n"), "the range did not come back whole");
  assert.ok(read?.includes(LOG.trimEnd()), "the read is not exact");
  if (eachAlone) return;

  const last = exchanges.findLast((exchange) => exchange.results.length > MODULES);
  assert.ok(results[3]?.text.includes(moduleOf(0).trimEnd()), "a module was not read whole");
  assert.ok(last && last.results[3]!.text.length < moduleOf(0).length / 5, "the first module was not retired");
  assert.ok(last.results.at(-1)!.text.includes(moduleOf(0).trimEnd()), "a retired result did not come back");
  if (!thinks) return;
  // The model's check of thinking is met by sending none, so some has to have been sent, and some left out.
  const thoughts = exchanges.map(({ messages }) => JSON.stringify(messages).split('"type":"thinking"').length - 1);
  assert.ok(Math.max(...thoughts) > 3 && thoughts.at(-1)! < MODULES, "thinking did not go with the batch");
}
