import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { runFixtures } from "../src/index.js";

const ty = { kind: "bit_vector", storage: "scalar", width: 1, is_four_state: true, is_signed: false };
const sample = (timestamp, bits) => ({ timestamp, bits });
const signals = [{ name: "k", ty, samples: [sample(0, "0"), sample(2, "1")] }];
const one = { kind: "integral", bits: "1" };
const terms = { kind: "event_parse", name: "t", source: "k iff a", terms: [{ event: "named", name: "k", iff: "a" }] };
const value = { kind: "logical_eval", name: "v", source: "k", signals, timestamp: 2, expected_result: one };
const event = {
  kind: "event_eval",
  name: "e",
  source: "k",
  signals,
  tracked_signals: [],
  probes: [0, 2],
  matches: [2],
};
const span = { start: 0, end: 1 };
const parse = {
  name: "p",
  entrypoint: "parse",
  source: ",",
  layer: "parse",
  code: "EXPR-PARSE-EVENT-BROKEN-UNION",
  span,
};
const logical = {
  ...parse,
  entrypoint: "logical",
  code: "EXPR-PARSE-LOGICAL-EXPECTED",
  host_profile: "rich_types_baseline",
};
const rendered =
  "---\nany: header\n---\nparse:EXPR-PARSE-EVENT-BROKEN-UNION: expected a term, found ','\n--> span 0..1\nsource: ,\n";

/** Runs the rows from a folder of their own, and gives every failure as text. */
async function failures(cases, name = "any name.json", others = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "pith-expr-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries({ [name]: `\uFEFF${JSON.stringify({ cases })}`, ...others })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const result = await runFixtures(["."], { cwd });
  return result.cases.flatMap((outcome) => (outcome.status === "passed" ? [] : JSON.stringify(outcome))).join("\n");
}

describe("our manifests", () => {
  const folder = fileURLToPath(new URL("../../../fixtures/expr", import.meta.url));

  test("pass", async () => {
    const { cases } = await runFixtures([folder]);
    expect(cases.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(cases.filter(({ name }) => name.includes("icarus"))).toHaveLength(500);
  });

  test("have a row for every code that the manual lists", () => {
    const manual = readFileSync(join(folder, "../../docs/expression-language.md"), "utf8");
    const rows = [...manual.matchAll(/^\| `((?:EXPR|HOST)-[A-Z-]*)` (.*)/gm)];
    const codes = rows.flatMap(([, prefix, row]) => row.match(/(?<=`)[A-Z-]+(?=`)/g).map((code) => prefix + code));
    const negatives = readdirSync(folder).filter((name) => name.includes("negative"));
    const text = negatives.map((name) => readFileSync(join(folder, name), "utf8")).join("");
    expect(codes.length).toBeGreaterThan(30);
    expect(codes.filter((code) => !text.includes(`"${code}"`))).toEqual([]);
  });
});

test("rows of every kind run from any folder and file, even under one name", async () => {
  expect(await failures([terms, value, event, parse, logical])).toBe("");
});

test.each([
  [{ ...terms, terms: [{ event: "named", name: "k" }] }, "terms: expected"],
  [{ ...value, timestamp: 1 }, "bits: expected"],
  [{ ...value, expected_result: { kind: "integral" } }, "bits: expected null"],
  [{ ...value, expected_result: { ...one, label: "ON" } }, "label: expected"],
  [{ ...value, expected_result: { kind: "real", real: 1 } }, "kind of result"],
  [{ ...value, source: "0.0", expected_result: { kind: "real" } }, "real: expected null"],
  [{ ...value, source: '"a"', expected_result: { kind: "string", string: "A" } }, "string: expected"],
  [{ ...value, expected_type: { ...ty, storage: "packed_vector" } }, "type: expected"],
  [{ ...value, source: "j" }, "EXPR-SEMANTIC-UNKNOWN-SIGNAL"],
  [{ ...event, matches: [] }, "matches: expected [], got [2]"],
  [{ ...event, tracked_signals: ["j"] }, "unknown signal 'j'"],
  [{ ...parse, source: "k" }, "got none"],
  [{ ...parse, layer: "semantic" }, "diagnostic: expected semantic:"],
  [{ ...parse, code: "OTHER" }, "diagnostic: expected parse:OTHER"],
  [{ ...parse, span: { start: 0, end: 2 } }, "at 0..2, got"],
])("a wrong expectation fails: %#", async (row, message) => {
  expect(await failures([row])).toContain(message);
});

test.each([
  [{ ...value, extra: 1 }, "cases[0]: unknown key"],
  [{ ...value, signals: [{ ...signals[0], ty: { ...ty, extra: 1 } }] }, "signals[0].ty: unknown key"],
  [{ ...value, expected_type: { ...ty, kind: "integer_like" } }, "integer_like_kind: is needed"],
  [{ ...value, signals: [{ ...signals[0], samples: signals[0].samples.toReversed() }] }, "must be in time order"],
  [{ ...value, timestamp: 0.5 }, "timestamp: must be a whole number"],
  [{ ...parse, host_profile: "custom" }, "host_profile: is not allowed"],
  [{ ...parse, timestamp: 0 }, "timestamp: is not allowed"],
  [{ ...parse, signals }, "signals: must be empty"],
  [{ ...logical, host_profile: null }, "host_profile: is needed"],
  [{ ...logical, host_profile: "other" }, "host_profile: Invalid option"],
  [{ ...logical, host_profile: "custom" }, "signals: must not be empty"],
  [{ ...logical, signals }, "signals: must be empty"],
  [{ ...logical, layer: "runtime" }, "timestamp: is needed"],
  [{ ...logical, entrypoint: "event", layer: "runtime", timestamp: 0 }, "layer: cannot be runtime"],
])("a broken row is refused: %#", async (row, message) => {
  expect(await failures([row])).toContain(message);
});

test.each([
  ["parse_positive", value, "is not for the suite parse"],
  ["parse_negative", logical, "is not for the suite parse"],
  ["event_runtime_positive", terms, "is not for the suite event_runtime"],
  ["event_runtime_negative", logical, "is not for the suite event_runtime"],
  ["integral_boolean_positive", terms, "is not for the suite integral_boolean"],
  ["rich_types_negative", parse, "is not for the suite rich_types"],
  ["parse_positive", parse, "holds only positive rows"],
  ["parse_negative", terms, "holds only negative rows"],
])("%s holds only its own rows", async (name, row, message) => {
  expect(await failures([row], `${name}_manifest.json`)).toContain(message);
});

describe("snapshots", () => {
  const row = { ...parse, snapshot: "s" };
  const manifest = "parse_negative_manifest.json";
  const stored = (text) => ({ "snapshots/expression_parse__s.snap": text });

  test("are found by suite, or by their end if the file has been renamed", async () => {
    expect(await failures([row], manifest, stored(rendered))).toBe("");
    expect(await failures([row], "renamed.json", stored(rendered))).toBe("");
  });

  test("must exist, match, and belong to exactly one row", async () => {
    expect(await failures([row], manifest)).toContain("is missing");
    expect(await failures([row], manifest, stored("other"))).toContain("differs");
    expect(await failures([parse], manifest, stored(rendered))).toContain("no case refers to this snapshot");
    expect(await failures([row, row], manifest, stored(rendered))).toContain("named by an earlier row too");
  });
});
