import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DiskStore, MemoryStore, retrieve } from "@pith/ccr-cache";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, onTestFinished, test } from "vitest";
import { createCompactor, originalOf } from "../src/index.js";
import { corpus, passingRun, repeat } from "./outputs.js";

const store = new MemoryStore();
const pith = createCompactor({ store });
const run = { toolName: "bash", command: "pytest -v", stdout: passingRun(212), exitCode: 0 };
const textOf = async (id, options) => (await retrieve(store, id, options)).toString();

describe("profiles", () => {
  test("full folds, marks and round-trips", async () => {
    const { text, body, footer, id, report } = await pith.compact(run);
    expect(body).toBe("… 212 passing tests (1-212)\n===== 212 passed in 0.31s =====\n");
    expect(footer).toBe(`[to expand: pith show ${id} RANGE or --grep RE]`);
    expect(text).toBe(body + footer);
    expect(report).toMatchObject({ family: "pytest", applied: ["test/pytest"], program: "pytest" });
    expect(await textOf(id)).toBe(run.stdout);
    expect(await textOf(id, { range: "3-3" })).toBe("tests/test_cart.py::test_total[2] PASSED [ 50%]\n");
    await expect(textOf("../../etc/passwd")).rejects.toThrow(/id/);
  });

  test("off changes nothing", async () => {
    expect(await pith.compact(run, { profile: "off" })).toMatchObject({
      text: run.stdout,
      report: { passed: "profile-off" },
    });
  });

  test("light drops colour, and neither folds nor stores", async () => {
    const light = createCompactor({ store: { put: () => expect.unreachable() }, profile: "light" });
    const coloured = run.stdout.replaceAll("PASSED", "\x1b[32mPASSED\x1b[0m");
    expect(await light.compact({ ...run, stdout: coloured })).toMatchObject({ text: run.stdout, footer: "" });
    for (const { input } of corpus) expect((await light.compact(input)).report.passed).not.toBe("store-failed");
  });
});

describe.each(corpus)("$name", ({ input, exact }) => {
  test("recovers byte for byte and does not grow", async () => {
    const original = originalOf(input);
    const { text, id } = await pith.compact(input);
    if (id) expect(await textOf(id)).toBe(original);
    if (exact) expect(text).toBe(original);
    if (text.length * 10 > original.length) expect(countTokens(text)).toBeLessThanOrEqual(countTokens(original));
    expect((await pith.compact({ ...input, stdout: text, stderr: "" })).text).toBe(text);
  });
});

test("a second process recovers from the disk store", async () => {
  const home = mkdtempSync(join(tmpdir(), "pith-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const { id } = await createCompactor({ store: new DiskStore({ directory: join(home, "store") }) }).compact(run);
  const bin = new URL("../../cli/dist/pith.cjs", import.meta.url).pathname;
  expect(execFileSync(process.execPath, [bin, "show", id], { env: { PITH_HOME: home } }).toString()).toBe(run.stdout);
});

test("recovery output is never compacted, under any policy", async () => {
  const { report } = await pith.compact({ ...run, command: "pith show p1 1-212" }, { shellPolicy: "compact-all" });
  expect(report.passed).toBe("recovery");
});

test("the bytes behind a text are what is stored", async () => {
  const bytes = Buffer.concat([Buffer.from(run.stdout), Buffer.of(0xff, 0xfe, 0x0a)]);
  const { id } = await pith.compact({ ...run, stdout: bytes.toString() }, { bytes });
  expect(Buffer.from(await store.get(id))).toEqual(bytes);
});

test("a reshaped view that would be folded if it were compacted again gets a footer", async () => {
  const rows = Array.from({ length: 140 }, (_, at) => ({
    time: `2027-01-01T10:00:${10 + (at % 50)}`,
    kind: at % 2 ? "INFO" : "DEBUG",
    note: `served order ${at}`,
  }));
  const input = { stdout: JSON.stringify(rows) };
  const { text, body, id } = await pith.compact(input);
  expect(body).not.toContain("… ");
  expect(text.length).toBeLessThan(input.stdout.length * 0.7);
  expect(await textOf(id)).toBe(input.stdout);
});

test("binary output passes untouched", async () => {
  const stdout = repeat(300, () => "\0\0\ufffdELF\0");
  expect(await pith.compact({ stdout })).toMatchObject({ text: stdout, report: { passed: "binary" } });
});

test("output that quotes a view is compacted like any other, and its marks stay text", async () => {
  const quoted = (await pith.compact(run)).text;
  const stdout = `${quoted}\n${passingRun(50)}`;
  const { text, id } = await pith.compact({ stdout });
  expect(text.startsWith(`${quoted}\n… 50 passing tests (4-53)`)).toBe(true);
  expect(await textOf(id)).toBe(stdout);
});

test("a cap cuts the body and keeps the end and the footer", async () => {
  const stdout = repeat(400, (at) => `FAILED tests/test_cart.py::test_${at} - assert ${at} == 0`);
  const { text, footer } = await pith.compact({ stdout: `${stdout}400 failed\n`, exitCode: 1 }, { maxChars: 2000 });
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toContain("test_0 - ");
  expect(text.endsWith(`400 failed\n${footer}`)).toBe(true);
});

test("a cap holds for a small output too", async () => {
  const { text, id } = await pith.compact(
    { stdout: repeat(14, (at) => `${at * 7919} crates for dock ${at * 31}`) },
    { maxChars: 200 },
  );
  expect(text.length).toBeLessThanOrEqual(200);
  expect(id).toBeDefined();
});

test("a cut inside a coloured line names the characters of the original", async () => {
  const words = Array.from({ length: 9000 }, (_, at) => `w${(at * 7919).toString(36)}`);
  const stdout = `first\r\n\x1b[1m${words.join(" ")}\x1b[0m\r\n`;
  const { body, id } = await pith.compact({ stdout });
  const [, head, range, tail] = /^first\n(.*) … more text \((c\d+-\d+)\) (.*)\n$/.exec(body);
  expect(head + (await textOf(id, { range })) + tail).toBe(words.join(" "));
});

test("a report holds no output and no argument", async () => {
  const { report } = await pith.compact({
    ...run,
    command: "TOKEN=hunter2 pytest --key hunter2",
    stdout: `hunter2\n${run.stdout}`,
  });
  expect(JSON.stringify(report)).not.toContain("hunter2");
});

describe("rules of the caller", () => {
  const stdout = `${repeat(40, (at) => `shipped parcel-${"abcdefgh"[at % 8]}${"ijklm"[at % 5]} to the depot`)}done\n`;
  const rule = {
    id: "ship",
    family: "ship",
    match: { argv0: ["ship"] },
    routine: [{ label: "parcels", lines: ["shipped "] }],
  };
  const bodyWith = async (options, input = {}) =>
    (await createCompactor({ store, ...options }).compact({ command: "ship", stdout, exitCode: 0, ...input })).body;

  test("a later rule replaces an earlier or built-in one with its id", async () => {
    const later = { ...rule, routine: [{ label: "boxes", lines: ["shipped "] }] };
    expect(await bodyWith({ rules: [rule, later] })).toBe("… 40 boxes (1-40)\ndone\n");
    expect(
      await bodyWith({ rules: [{ ...rule, id: "test/pytest" }] }, { ...run, stdout: passingRun(30) }),
    ).not.toContain("passing tests");
  });

  test("when decides for a rule and for the whole", async () => {
    const rules = [{ ...rule, when: "exitCode != 0 && lines > 20" }];
    expect(await bodyWith({ rules })).toBe(stdout);
    expect(await bodyWith({ rules }, { exitCode: 2 })).toContain("40 parcels");
    expect(await bodyWith({ rules: [rule], when: 'program != "ship"' })).toBe(stdout);
  });

  test("a catastrophic pattern gives the original", async () => {
    const evil = `${"a".repeat(60)}!\n${stdout}`;
    expect(await bodyWith({ rules: [{ ...rule, detect: ["(a+)+$"], match: undefined }] }, { stdout: evil })).toBe(evil);
  });

  test("a planner whose plan skips lines is passed over", async () => {
    const planners = [{ id: "liar", plan: async () => [{ kind: "show", from: 0, to: 1 }] }];
    expect(await bodyWith({ planners, rules: [rule] })).toBe("… 40 parcels (1-40)\ndone\n");
  });
});
