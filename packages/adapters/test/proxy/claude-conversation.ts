import { gzipSync } from "node:zlib";
import { DiskStore } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import { onTestFinished, vi } from "vitest";
import { claudeAnswers, claudeRequest, exchange, prompt, source, withoutMarks } from "../requests/claude.js";
import { scratch } from "../samples.js";
import { proxied, send, testRun } from "./loopback.js";

export const reads = Array.from({ length: 60 }, (_, n) => [`cat src/part${n}.py`, source(n)]);
export const breaksIn = (bodies) =>
  [...bodies.keys()].filter((at) => at > 0 && !bodies[at].startsWith(bodies[at - 1].slice(0, -2)));

/** Claude behind a proxy with a lasting store, and a client that reads one file a reply in turns of 15. */
export function claude() {
  const directory = scratch();
  const provider = { refuses: (_body) => undefined, window: Infinity, answers: [], raw: [], bodies: [] };
  const messages = [prompt("Fix it.")];
  const answer = (response, { body }) => {
    const refusal = provider.refuses(String(body));
    const { status, message, signature } = refusal
      ? { status: 400, message: refusal }
      : claudeAnswers(String(body), provider.window);
    provider.answers.push(status);
    if (status === 200) provider.raw.push(String(body));
    if (status === 200) provider.bodies.push(JSON.stringify({ messages: withoutMarks(JSON.parse(body).messages) }));
    response.writeHead(status, { "content-encoding": "gzip" }).end(gzipSync(JSON.stringify({ error: { message } })));
    provider.signature = signature;
  };
  let replies = 0;
  const callAt = (at) => {
    const [command, content] = at === 1 ? ["pytest -v", testRun()] : reads[at % 60];
    return at % 15 === 14 ? undefined : ["Bash", { command }, content];
  };
  async function work(url, count, fields = {}, call = callAt) {
    for (const end = replies + count; replies < end; replies++) {
      const { status } = await send(url, claudeRequest(messages, fields));
      if (status !== 200) return status;
      messages.push(...exchange(replies, provider.signature, [call(replies)].filter(Boolean)));
    }
    return 200;
  }
  const start = (options = {}) =>
    proxied(answer, {
      compactor: createCompactor({ store: new DiskStore({ directory }), ...options.settings }),
      ...options,
    });
  const thoughts = () => provider.bodies.at(-1).split('"signature"').length - 1;
  const refusals = () => provider.answers.filter((status) => status === 400).length;
  return { provider, messages, directory, start, work, thoughts, refusals };
}

export function pause(minutes) {
  const now = Date.now() + minutes * 60_000;
  const clock = vi.spyOn(Date, "now").mockReturnValue(now);
  onTestFinished(() => clock.mockRestore());
}
