/** A long piece of work by Claude, against the provider that bills by size and cached prefix. */
import { Meter } from "../../../e2e/clients/src/meter.js";
import { usageIn } from "../src/requests/usage.js";
import { claudeAnswers, claudeRequest, exchange, prompt, source } from "./requests/claude.js";
import { rewriter } from "./requests/rewriter.js";

export const read = (n) => ["Bash", { command: `cat src/part${n}.py` }, source(n)];
export const passingRun = (name = "cart") => [
  "Bash",
  { command: `pytest -v -k '${name}'` },
  `${Array.from({ length: 200 }, (_, n) => `tests/test_cart.py::test_${n} PASSED\n`).join("")}200 passed, ${name}\n`,
];

/** Each reply's calls. One with none ends a turn. */
export const turns = (count) =>
  Array.from({ length: count * 10 }, (_, n) =>
    n % 10 === 9 ? [] : [n % 10 === 4 ? passingRun(`part ${n}`) : read(n)],
  );

/** A reply may be a function of the request that it answers and of the meter. Without `options` there is no Pith. */
export async function work(replies, options?, fields = {}) {
  const [meter, sent] = [new Meter(), []];
  const rewrite = options && rewriter(options);
  const messages = [prompt("Look at every part.")];
  for (const [at, reply] of [...replies, []].entries()) {
    const body = claudeRequest(messages, { model: "claude-opus-5-6", ...fields });
    const attempt = await rewrite?.(body, "/v1/messages");
    const text = attempt?.text ?? body;
    const events = [{ message: {} }, {}, {}];
    meter.charge(JSON.parse(text), events);
    await attempt?.settle(200);
    await attempt?.count({ ...usageIn(events[0]), output: events[1].usage.output_tokens });
    sent.push(text);
    const calls = typeof reply === "function" ? reply(text, meter) : reply;
    messages.push(...exchange(at, claudeAnswers(text).signature, calls));
  }
  return { dollars: meter.dollars, sent };
}

/** The fetch of the first id in a request. */
export const fetchFirst = (text) => [["Bash", { command: `pith show ${/p\d{15}/.exec(text)[0]}` }, source(0)]];
