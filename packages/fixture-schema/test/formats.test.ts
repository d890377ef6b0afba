import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseWith } from "../src/generated/zod.js";
import * as entry from "../src/index.js";
import { published } from "../src/publish.js";

const { FormatError, parseJson, ...parsers } = entry;
const read = (path) => JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url), "utf8"));

/** Stands for what a user would not want in a log. */
const PRIVATE = "hunter2";

const plugin = { name: "lint", exec: { linux: ["./lint"] }, programs: ["lint"], contains: ["x"], timeoutMs: 5 };
const samples = {
  config: {
    profile: "light",
    budget: 10,
    recovery: { tool: "fetch" },
    stats: false,
    store: { maxAgeDays: 0.5, url: "redis://example.com", namespace: "a" },
  },
  "conversation-note": { version: 1, accepted: "views", restraint: { exactMessages: 2, messagesWithoutReasoning: 0 } },
  "journal-line": {
    v: 1,
    step: "key",
    results: [{ name: "make", purpose: { kind: "output" }, was: 9, tokens: 9, spare: 0 }],
    id: "a",
  },
  "install-receipt": {
    version: 1,
    places: { a: { insertion: { sha256: "0", spans: [{ offset: 0, length: 1 }] } } },
    created: ["a"],
  },
  "plugin-manifest": plugin,
  "plugin-reply": {
    plan: [
      { kind: "show", from: 0, to: 1 },
      { kind: "fold", from: 1, to: 2, label: "lines" },
    ],
  },
  "reduce-json-options": { profile: "off", maxInlineChars: 5, raw: true, cwd: "." },
  rule: {
    id: "a",
    family: "b",
    priority: 1,
    match: { argv0: ["a"], argvIncludes: [["b"]] },
    routine: [{ label: "steps", lines: ["step "], keepLast: true }],
    summarize: { head: 0 },
    counterSource: "preKeep",
  },
  "recorded-conversation": { prompt: "a", steps: [{ assistant: "b", input: { command: "ls", stdout: "" } }] },
  "stats-record": { v: 1, at: 0, kind: "view", host: "a", family: "b", covered: true, before: 2, after: 1 },
  "tool-execution": { argv: ["ls"], args: { a: 1 }, stdout: "", exitCode: null, partial: false, durationMs: 1.5 },
  "trust-record": { version: 1, folder: "a", digest: "b" },
};

const odd = [null, true, 0, -1, 1.5, 2 ** 53, "", PRIVATE, PRIVATE.repeat(20), [], [PRIVATE], {}, { other: PRIVATE }];

/** Every value that differs from this one in one place: a part replaced, left out, or added. */
function* changed(value) {
  yield* odd;
  if (typeof value !== "object" || value === null) return;
  const rebuild = (entries) => (Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries));
  const entries = Object.entries(value);
  yield rebuild([...entries, ["other", PRIVATE]]);
  for (const [at, [key, item]] of entries.entries()) {
    yield rebuild(entries.toSpliced(at, 1));
    for (const other of changed(item)) yield rebuild(entries.with(at, [key, other]));
  }
}

function errorOf(parse) {
  try {
    parse();
  } catch (error) {
    expect(error).toBeInstanceOf(FormatError);
    expect(error.message).toMatch(/^f\.json: /);
    expect(error.message).not.toContain(PRIVATE);
    return error;
  }
}

describe.each(published.filter(({ standalone }) => standalone))("$name", ({ name, schema }) => {
  const parse = parsers[`parse${name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase())}`];

  test("the standalone validator and zod accept the same values, and neither quotes one", () => {
    expect(parse(samples[name], "f.json")).toEqual(parseWith(schema, samples[name], "f.json"));
    for (const value of changed(samples[name])) {
      const errors = [errorOf(() => parse(value, "f.json")), errorOf(() => parseWith(schema, value, "f.json"))];
      expect(Boolean(errors[0]), JSON.stringify(value)).toBe(Boolean(errors[1]));
    }
  });
});

test.each([
  [{ match: { argvIncludes: [["a"], ["b", 1]] } }, "match.argvIncludes[1][1]", /string/],
  [{ routine: [{ label: "a", lines: ["b"], untill: "c" }] }, "routine[0]", /^unknown key "untill"$/],
  [{ counterSource: PRIVATE }, "counterSource", /postKeep.*preKeep/],
])("an error names the place and the cause: %j", (change, path, problem) => {
  const rule = { id: "a", family: "b", ...change };
  const { schema } = published.find(({ name }) => name === "rule");
  for (const parse of [() => parsers.parseRule(rule, "f.json"), () => parseWith(schema, rule, "f.json")]) {
    expect(errorOf(parse)).toMatchObject({ code: "invalid-format", path, problem: expect.stringMatching(problem) });
  }
});

test("JSON may have a byte order mark and CRLF, and a fault in it is never quoted", () => {
  expect(parseJson('\uFEFF{\r\n"a": 1\r\n}', "f.json")).toEqual({ a: 1 });
  expect(errorOf(() => parseJson(" \n", "f.json")).problem).toBe("is empty, expected JSON");
  expect(errorOf(() => parseJson('{\r\n"a": 1,\r\n}', "f.json")).problem).toBe("is not valid JSON at line 3");
  const broken = fc.property(fc.json(), (json) => Boolean(errorOf(() => parseJson(`[${json},${PRIVATE}]`, "f.json"))));
  fc.assert(broken, { seed: 1 });
});

test("every format ships as a valid JSON Schema", () => {
  const files = published.map(({ name }) => `${name}.schema.json`);
  expect(readdirSync(new URL("../schemas", import.meta.url)).sort()).toEqual(files.sort());
  const ajv = new Ajv2020({ strict: false, logger: false });
  for (const file of files) expect(ajv.compile(read(`schemas/${file}`))(PRIVATE), file).toBe(false);
  expect(read("package.json")).toMatchObject({
    files: expect.arrayContaining(["schemas"]),
    exports: { "./schemas/*": "./schemas/*" },
  });
});
