import { DiskStore, retrieve } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { WAITS } from "../../../router-policy/src/conversation/keep.js";
import { edited } from "../../src/hosts/plugins/exchange.js";
import { LastEdits } from "../../src/hosts/plugins/last-edits.js";
import { textEdits } from "../../src/serve/changes.js";
import { testRun } from "../proxy/loopback.js";
import { scratch } from "../samples.js";
import { claudeAnswers, claudeRequest, exchange, prompt, source, withoutMarks } from "./claude.js";
import { rewriter } from "./rewriter.js";

const WINDOW = 24_000;
const CREDIT = "Your credit balance is too low to access the Anthropic API.";

const call = fc.tuple(fc.nat(7), fc.nat(40)).map(
  ([kind, n]) =>
    [
      ["Write", { file_path: `part${n}.py`, content: source(n + 50) }, "Written."],
      ["Bash", { command: "pytest -v" }, testRun(`part${n % 2}`, 80)],
      ["Bash", { command: "git commit -am Mend" }, "[main 1a2b3c4] Mend"],
      ["Screenshot", {}, [{ type: "image", source: { data: "AAAA" } }]],
    ][kind] ?? ["Read", { file_path: `part${n}.py` }, source(n)],
);
const FAULTS = [
  "restart",
  "stall",
  "credit",
  "rewind",
  "fork",
  "purge",
  "lose",
  "model",
  "lifetime",
  "config",
  "policy",
  "pause",
];
const step = fc.record({
  calls: fc.array(call, { maxLength: 2 }),
  // Some replies are nothing but thinking, and come after a system message.
  isSilent: fc.nat(9).map((n) => n === 0),
  fault: fc.oneof({ weight: 2, arbitrary: fc.constant("") }, fc.constantFrom(...FAULTS)),
  pick: fc.nat(1000),
});

test("through any faults and changes, no conversation gets stuck, and old bytes change only at a batch", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const waits = { ...WAITS };
  onTestFinished(() => void Object.assign(WAITS, waits) && vi.useRealTimers());
  const seen = { batches: 0, marks: 0, tooLong: 0, thinkingRefused: 0, overWindow: 0, stallsWithEdits: 0, held: 0 };

  const property = fc.asyncProperty(fc.array(step, { minLength: 50, maxLength: 70, size: "max" }), async (steps) => {
    Object.assign(WAITS, waits);
    // The clock is false, so the store must not go by it.
    const store = new DiskStore({ directory: scratch(), maxAgeDays: 1e6 });
    // Without the setting, Pith learns of the window from a refusal.
    let settings = steps[0].pick % 2 === 0 ? { contextWindow: WINDOW } : {};
    let fields = { model: "claude-opus-5-5", ttl: "1h" };
    const start = () => rewriter({ compactor: createCompactor({ store, ...settings }) });
    let rewrite = start();
    const plugin = new LastEdits();
    /** Each point that a branch has been at: its messages, what the provider last took, and in which life of the journal. */
    let points = [{ messages: [prompt("Fix it.")], taken: "[", life: 0 }];
    let [other, life] = [undefined, 0];

    for (const [at, { calls, isSilent, fault, pick }] of steps.entries()) {
      if (fault === "rewind") points = points.slice(0, Math.max(1, points.length - 1 - (pick % 12)));
      if (fault === "fork") [points, other] = [other ?? [...points], points];
      if (fault === "purge" || fault === "lose") await store.purge();
      if (fault === "model")
        fields = { ...fields, model: ["claude-opus-5-5", "claude-opus-4-8", "claude-sonnet-5-6"][pick % 3] };
      if (fault === "lifetime") fields = { ...fields, ttl: fields.ttl === "1h" ? "5m" : "1h" };
      if (fault === "policy") Object.assign(WAITS, { latest: 1 + (pick % 3), file: 2 + (pick % 9) });
      if (fault === "config")
        settings = {
          budget: 300 + pick,
          foldRereads: pick % 2 === 0,
          ...(pick % 3 === 0 && { contextWindow: WINDOW }),
        };
      if (fault === "pause") vi.setSystemTime(Date.now() + 2 * 3_600_000);
      if (["restart", "lose", "config"].includes(fault)) rewrite = start();
      if (fault === "lose") life++;

      const point = points.at(-1);
      const messages = structuredClone(point.messages);
      if (isSilent && messages.at(-1).role === "user")
        messages.push({ role: "system", content: [{ type: "text", text: "Mind." }] });
      const body = claudeRequest(messages, fields);
      seen.overWindow += Number(claudeAnswers(body, WINDOW).message?.includes("too long") ?? 0);
      const ask = async () => {
        const attempt = await rewrite(body, "/v1/messages", { missed: plugin.missed });
        plugin.remember(attempt.report.conversation ?? "", body, textEdits(attempt.edits, Buffer.from(body)));
        return attempt;
      };
      if (fault === "credit") expect(await (await ask()).settle(400, CREDIT)).toBeUndefined();

      let [text, mayChange] = ["", point.life !== life];
      // A plugin knows only the branch that it sent last.
      if (fault === "stall" && point.isLatest) {
        const edits = plugin.again(body);
        text = edited(body, { edits });
        seen.stallsWithEdits += Number(edits.length > 0);
      }
      let answer = text ? claudeAnswers(text, WINDOW) : undefined;
      let attempt = null;
      for (let tries = 0; answer?.status !== 200; tries++) {
        attempt = tries === 0 ? await ask() : await attempt.settle(400, answer.message);
        expect(attempt && tries < 5, `stuck at ${at}: ${answer?.message}`).toBe(true);
        text = attempt.text;
        answer = claudeAnswers(text, WINDOW);
        seen.tooLong += Number(/too long/.test(answer.message));
        seen.thinkingRefused += Number(/thinking/.test(answer.message));
        // Only a journal that was lost, or a model that does not bind, leaves thinking behind other text.
        if (/thinking/.test(answer.message))
          expect(life > 0 || steps.slice(0, at + 1).some(({ fault }) => fault === "model")).toBe(true);
        mayChange ||= attempt.report.batch !== undefined || tries > 0;
        if (answer.status !== 200) continue;
        plugin.remember(attempt.report.conversation ?? "", body, textEdits(attempt.edits, Buffer.from(body)));
        await attempt.settle(200);
        await attempt.count(answer.usage);
        seen.batches += Number(attempt.report.batch !== undefined);
        seen.marks += Number(text.split("cache_control").length > 4);
        // Some are stored again while the request is on its way.
        for (const id of new Set(text.match(/\bp\d{15}\b/g)))
          expect((await vi.waitFor(() => retrieve(store, id), { timeout: 20_000 })).length).toBeGreaterThan(0);
      }
      const taken = JSON.stringify(withoutMarks(JSON.parse(text).messages)).slice(0, -1);
      if (!mayChange) expect(taken.startsWith(point.taken), `request ${at}`).toBe(true);
      seen.held += Number(!mayChange);
      if (point.life === life)
        expect(taken.split("… old").length).toBeGreaterThanOrEqual(point.taken.split("… old").length);

      const next = exchange(at, answer.signature, isSilent ? [] : calls);
      if (isSilent) next[0].content.length = 1;
      for (const one of [...points, ...(other ?? [])]) one.isLatest = false;
      points.push({ messages: [...messages, ...next], taken, life, isLatest: true });
    }
  });
  await fc.assert(property, {
    seed: 21,
    numRuns: Math.ceil(Number(process.env.PITH_FUZZ_RUNS ?? 200) / 10),
    endOnFailure: true,
  });
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(2);
}, 600_000);
