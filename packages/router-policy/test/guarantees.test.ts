import { MemoryStore, retrieve } from "@pith/ccr-cache";
import { excessOf, Lines, renderSpan, unwrap } from "@pith/reducer-core";
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { createCompactor, originalOf } from "../src/index.js";
import { corpus, execution, output, passingRun, repeat, runs } from "./outputs.js";

const store = new MemoryStore();
const pith = createCompactor({ store });
const holds = (...args) => fc.assert(fc.asyncProperty(...args), runs);
const word = fc.string({ unit: fc.constantFrom(..."abcdefghijklmnopqrstuvwxyz"), minLength: 5, maxLength: 9 });

test("1: every line is accounted for, and a mark's range fetches what was left out", async () => {
  let folds = 0;
  await holds(execution, async (input) => {
    const { body, id, plan, report } = await pith.compact(input);
    expect(report.passed).not.toBe("fault");
    if (!plan) {
      expect(body).toBe(input.stdout);
      return;
    }
    const original = input.stdout.split(/(?<=\n)/);
    const lines = unwrap(input.stdout);
    expect(plan.map((span) => span.from)).toEqual([0, ...plan.slice(0, -1).map((span) => span.to)]);
    expect(plan.at(-1).to).toBe(original.length);
    for (const { kind, from, to } of plan) {
      if (kind === "show") expect(body).toContain(lines.slice(from, to).trimEnd());
      if (kind !== "fold") continue;
      folds++;
      expect(body).toContain(` (${from + 1}-${to})\n`);
      const fetched = await retrieve(store, id, { range: `${from + 1}-${to}` });
      expect(fetched.toString()).toBe(original.slice(from, to).join(""));
    }
  });
  expect(folds).toBeGreaterThan(runs.numRuns);
});

test("1: a cut inside a reshape fetches the very characters that it stands for", async () => {
  let cuts = 0;
  const inputs = fc.constantFrom(...corpus.map(({ input }) => input));
  await holds(fc.oneof(inputs, execution), fc.integer({ min: 100, max: 2000 }), async (input, budget) => {
    const { body, id, plan = [] } = await pith.compact(input, { budget });
    const lines = unwrap(originalOf(input));
    for (const span of plan) {
      for (const cut of span.parts?.filter((part) => typeof part !== "string").slice(0, 5) ?? []) {
        const mark = renderSpan(lines, { ...span, parts: [cut] }).trimEnd();
        expect(body).toContain(mark);
        const fetched = await retrieve(store, id, { range: /\((c?\d+-\d+)\)$/.exec(mark)[1] });
        const bare = (text) => text.replace(/^\s+|[\s,]+$/g, "");
        expect(bare(new Lines(fetched.toString()).text)).toBe(bare(lines.text.slice(cut.start, cut.end)));
        cuts++;
      }
    }
  });
  expect(cuts).toBeGreaterThan(runs.numRuns / 4);
});

test("2: a line is never shown under another record's heading", () =>
  holds(
    fc.array(fc.array(fc.nat(3), { minLength: 3, maxLength: 30 }), { minLength: 3, maxLength: 25 }),
    fc.constantFrom("===== %", "- name: %", "%:"),
    fc.integer({ min: 100, max: 4000 }),
    async (records, heading, budget) => {
      const said = [
        "waits for the lock on the ledger table",
        "error: the ledger is closed",
        "took 12 ms to settle",
        "retries the whole batch",
      ];
      const stdout = records
        .map(
          (kinds, at) =>
            `${heading.replace("%", `job ${at}`)}\n${repeat(kinds.length, (line) => `  ${said[kinds[line]]}`)}`,
        )
        .join("");
      const { plan = [] } = await pith.compact({ stdout }, { budget });
      const lines = stdout.split("\n");
      const isShown = (line) => plan.some(({ kind, from, to }) => kind !== "fold" && from <= line && line < to);
      for (let line = 0, head = 0; line < lines.length - 1; line++) {
        if (!lines[line].startsWith(" ")) head = line;
        else if (isShown(line)) expect(isShown(head)).toBe(true);
      }
    },
  ));

test("2: below the budget, a view does not shrink sharply when its input grows a little", () => {
  const shapes = fc.constantFrom(
    (at) => `2027-01-01 10:00:${10 + (at % 50)} INFO served order ${at} in ${at % 9} ms`,
    (at) => `2027-01-01 10:00:${10 + (at % 50)} order ${at} settled for ${(at * 37) % 900}`,
    (at) => `indexed ${at} of 900 pages`,
    (at) => `block ${at * 512}: ${200 + ((at * 37) % 90)} MB/s`,
    (at) => `src/a${at}.ts(3,5): error TS2304: Cannot find name 'v${at}'.`,
    (at) => `{"id":${at},"name":"part ${at}","kg":${(at * 37) % 90}}`,
    (at) => `v1.${at}.0`,
  );
  return holds(shapes, fc.integer({ min: 5, max: 140 }), async (shape, count) => {
    const size = async (lines) => countTokens((await pith.compact({ stdout: repeat(lines, shape), exitCode: 0 })).text);
    const before = await size(count);
    expect(await size(count + 1)).toBeGreaterThan(before - Math.max(150, before / 4));
  });
});

test("2 and 3: a foreign filter rule neither hides a failure nor calls a failed run good", () => {
  const rule = fc.record(
    {
      filters: fc.constantFrom(
        { keepPatterns: ["PASSED"] },
        { skipPatterns: ["PASSED"] },
        { keepPatterns: ["no such line"] },
      ),
      summarize: fc.record({ head: fc.nat(5), tail: fc.nat(5) }),
      matchOutput: fc.constant([{ pattern: ".", message: "all good" }]),
      onEmpty: fc.constant("all good"),
    },
    { requiredKeys: ["summarize"] },
  );
  return holds(rule, fc.nat(90), word, fc.constantFrom(1, undefined), async (parts, before, name, exitCode) => {
    const rules = [{ id: "foreign", family: "foreign", match: { argv0: ["job"] }, ...parts }];
    const stdout = `${repeat(before, (at) => `step ${at}`)}error: ${name} is off\n${passingRun(40)}`;
    const { text } = await createCompactor({ store, rules }).compact({ command: "job", stdout, exitCode });
    expect(text).toContain(`error: ${name} is off`);
    expect(text).not.toContain("all good");
    expect(text).toContain("… ");
  });
});

test("2: an unknown line stays, wherever it is among routine ones", () =>
  holds(fc.array(word, { minLength: 2, maxLength: 8 }), fc.nat(300), fc.nat(300), async (words, before, after) => {
    const log = (count) =>
      repeat(count, (at) => `2027-01-01 10:00:${10 + (at % 50)} INFO served order ${at} in ${at % 9} ms`);
    const unknown = words.join(" ");
    for (const routine of [passingRun, log]) {
      const { text } = await pith.compact({ stdout: `${routine(before + 60)}${unknown}\n${routine(after)}` });
      expect(text).toContain(`\n${unknown}\n`);
      expect(text).toContain("… ");
    }
  }));

test("2: far over budget, every distinct failure keeps its name, place and message", () =>
  holds(
    fc.uniqueArray(word, { minLength: 1, maxLength: 30 }),
    fc.array(word, { minLength: 40, maxLength: 40 }),
    async (names, words) => {
      const noise = (seed) =>
        repeat(40, (at) => [7, 11, 13, 17].map((n, i) => words[(at * n + seed * i) % 40] + words[seed % 40]).join(" "));
      const failure = (name) => `FAIL ${name}\nAssertionError: ${name} is off\n  want 1\n  at src/${name}.ts:12:3\n`;
      const stdout = names.map((name, at) => noise(at) + failure(name)).join("") + noise(39);
      const { text, id } = await pith.compact({ stdout, exitCode: 1 }, { budget: 100 });
      expect(id).toBeDefined();
      for (const name of names)
        for (const fact of [`FAIL ${name}`, `${name} is off`, `${name}.ts:12`]) expect(text).toContain(fact);
    },
  ));

test("3: no verdict is added", () =>
  holds(execution, async (input) => {
    const { text } = await pith.compact(input);
    for (const verdict of [/\bsuccess\b/i, /succeeded/i, /no errors/i, /\ball .*passed/i, /\bok\b/i]) {
      if (!verdict.test(new Lines(input.stdout).text)) expect(text).not.toMatch(verdict);
    }
  }));

test("4: a view is marked only once its original is stored", () => {
  const failing = createCompactor({ store: { put: () => Promise.reject(new Error("full")), get: store.get } });
  return holds(execution, async (input) => {
    const { id, text } = await pith.compact(input);
    if (id) expect(Buffer.from(await store.get(id)).toString()).toBe(input.stdout);
    expect((await failing.compact(input)).text).toBe(id ? input.stdout : text);
  });
});

test("5: a view is never more tokens than its original, and a footer at most 30", () =>
  holds(execution, fc.constantFrom("full", "light"), async (input, profile) => {
    const { text, footer } = await pith.compact(input, { profile });
    expect(countTokens(text)).toBeLessThanOrEqual(countTokens(input.stdout));
    expect(countTokens(footer)).toBeLessThanOrEqual(30);
    if (input.stdout.length < 500) expect(text).toBe(input.stdout);
  }));

test("6: reads come back byte for byte, whatever they hold", () => {
  const read = fc.constantFrom(
    "cat a.txt",
    "sed -n 1,99p a",
    "tail -n 500 a",
    "nl -ba a",
    "jq . a.json",
    "git show HEAD:a",
    "git config -l",
    "pith show p1",
  );
  const around = fc.constantFrom("%", "cd src && %", "% | head -400", "bash -lc '%'", "timeout 5 %");
  return holds(output, read, around, async (stdout, command, line) => {
    expect((await pith.compact({ toolName: "bash", command: line.replace("%", command), stdout })).text).toBe(stdout);
    expect((await pith.compact({ toolName: "Read", stdout })).text).toBe(stdout);
  });
});

test("6: in a line that reads and runs, the file stays exact and the run is folded", () => {
  const sources = corpus.filter(({ exact }) => exact).map(({ input }) => originalOf(input));
  return holds(fc.constantFrom(...sources), fc.boolean(), async (source, readsFirst) => {
    const [command, stdout] = readsFirst
      ? ["cat a.py && pytest -v", `${source}\n${passingRun(400)}`]
      : ["pytest -v; cat a.py", passingRun(400) + source];
    const { text } = await pith.compact({ command, stdout });
    expect(text).toContain(source);
    if (source.length < 20_000) expect(text).toContain("… 400 passing tests");
  });
});

test("7: the same input gives the same bytes, and compacting a view changes nothing", () =>
  holds(execution, fc.constantFrom("full", "light"), async (input, profile) => {
    const { text } = await pith.compact(input, { profile });
    expect((await createCompactor({ store: new MemoryStore(), profile }).compact(input)).text).toBe(text);
    expect((await pith.compact({ ...input, stdout: text }, { profile })).text).toBe(text);
  }));

test("8: a tool's output is recognised under any command, and beside other tools' output", () => {
  const cargo = (count) => `running ${count} tests\n${repeat(count, (at) => `test money::case_${at} ... ok`)}`;
  const go = (count) => repeat(count, (at) => `=== RUN   TestZone${at}\n--- PASS: TestZone${at} (0.00s)`);
  const command = fc.constantFrom(undefined, "make check", "npm test", "uv run task ci", "pytest | tail -n 900");
  return holds(
    fc.shuffledSubarray([cargo, go, passingRun], { minLength: 1 }),
    fc.integer({ min: 80, max: 140 }),
    command,
    async (tools, count, command) => {
      const { text } = await pith.compact({
        command,
        stdout: tools.map((tool, at) => `stage ${at}\n${tool(count)}`).join(""),
      });
      expect(text.split(`${count} passing tests`)).toHaveLength(tools.length + 1);
    },
  );
});

test("9: on a fault the agent gets the original", () => {
  const fault = fc.constantFrom(
    {
      store: {
        put: () => {
          throw new Error("broken");
        },
      },
    },
    { recovery: 7 },
    { limits: null },
  );
  return holds(output, fault, async (rest, { store: used = store, ...broken }) => {
    const stdout = passingRun(60) + rest;
    expect(await createCompactor({ store: used }).compact({ stdout }, broken)).toMatchObject({
      text: stdout,
      footer: "",
    });
  });
});

test("a capped view fits its caps with the footer whole", () =>
  holds(
    execution,
    fc.integer({ min: 600, max: 5000 }),
    fc.integer({ min: 12, max: 200 }),
    async (input, maxChars, maxLines) => {
      const { text, footer, report } = await pith.compact(input, { maxChars, maxLines });
      expect(report.passed).not.toBe("fault");
      if (report.passed) return;
      expect(text.length).toBeLessThanOrEqual(maxChars);
      expect(text.replace(/\n$/, "").split("\n").length).toBeLessThanOrEqual(maxLines);
      expect(text.endsWith(footer)).toBe(true);
    },
  ));

test("a view fits a host's bytes and tokens too", () =>
  holds(
    execution,
    fc.integer({ min: 600, max: 5000 }),
    fc.integer({ min: 200, max: 2000 }),
    async (input, bytes, tokens) => {
      const { text, report } = await pith.compact(input, { limits: { bytes, tokens } });
      expect(report.passed).not.toBe("fault");
      if (!report.passed) expect(excessOf(text, { bytes, tokens })).toBeLessThanOrEqual(1);
    },
  ));

test("thousands of distinct failures stop at a default cap, which counts the rest", async () => {
  const stdout = `${repeat(9000, (at) => `src/m${at}.ts(3,5): error TS2304: Cannot find name 'v${at}'.`)}Found 9000 errors.\n`;
  const { text } = await pith.compact({ stdout, exitCode: 2 });
  expect(text.length).toBeLessThanOrEqual(80_100);
  expect(text).toContain("Found 9000 errors.");
  const left = [...text.matchAll(/… (\d+) more lines about failure/g)].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  );
  expect(left + text.split("TS2304").length - 1).toBe(9000);
});

test("over budget, what the agent is looking for stays", async () => {
  const name = (at) => (Math.imul(at, 2654435761) >>> 0).toString(26).replace(/\d/g, "q");
  const prose = repeat(3000, (at) =>
    at === 1200 ? "tariff forty zones" : `${name(at)} ${name(at + 1e4)} ${name(at + 2e4)}`,
  );
  const log = repeat(3000, (at) => `2027-01-01 10:00:00 INFO served order ${at + 70_000}`);
  for (const [stdout, intent, fact] of [
    [prose, "See how large the tariff caches are", "forty zones"],
    [log, "When was order 71200 served?", "order 71200"],
  ]) {
    expect((await pith.compact({ stdout })).text).not.toContain(fact);
    expect((await pith.compact({ stdout }, { intent })).text).toContain(fact);
  }
});
