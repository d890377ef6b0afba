import fc from "fast-check";
import { expect, it } from "vitest";
import { MOST_DEPTH, Tape } from "../../src/content/json/tape.js";
import { Lines } from "../../src/text/lines.js";
import { shipment } from "./samples.js";
import { fuzz, viewOf } from "./view-of.js";

function rebuild(tape, node) {
  if (tape.isLeaf(node)) return JSON.parse(tape.text.slice(tape.start(node), tape.end(node)));
  const children = tape.children(node);
  if (!tape.isObject(node)) return children.map((child) => rebuild(tape, child));
  return Object.fromEntries(children.map((child) => [JSON.parse(tape.key(child)), rebuild(tape, child)]));
}

it("reads what JSON.parse reads, and no prefix of it", () => {
  const property = fc.property(fc.array(fc.jsonValue()), fc.nat(4), fc.nat(), (value, indent, cut) => {
    const text = JSON.stringify(value, null, indent);
    const tape = new Tape(new Lines(text, text));
    expect(rebuild(tape, tape.read(0))).toEqual(JSON.parse(text));
    expect(new Tape(new Lines(text.slice(0, cut % text.length))).read(0)).toBe(-1);
  });
  fc.assert(property, fuzz);
});

it("gives a valid plan for any document at any budget", () => {
  const documents = fc.array(fc.dictionary(fc.constantFrom("a", "b", "error", "a.b"), fc.jsonValue({ maxDepth: 2 })), {
    maxLength: 30,
    size: "max",
  });
  const property = fc.property(documents, fc.nat(2), fc.constantFrom(20, 300, 9000), (value, indent, budget) => {
    const { view, lossy } = viewOf(JSON.stringify(value, null, indent), "", { budget });
    if (!lossy) expect(viewOf(view, "", { budget }).view).toBe(view);
  });
  fc.assert(property, fuzz);
});

it.each([
  ["a rare value", { state: "impounded" }],
  ["a null", { updatedAt: null }],
  ["a null in place of an object", { port: null }],
  ["a missing key", { grams: undefined }],
  ["an extra key", { note: "left on the quay" }],
  ["a large number", { grams: 2_000_000 }],
  ["a negative number", { grams: -5 }],
  ["a number as a string", { grams: "950" }],
  ["a rare nested value", { port: { code: "berth", country: "BE" } }],
])("shows the row with %s wherever it is", (_, change) => {
  const property = fc.property(fc.nat(499), fc.boolean(), (odd, asLines) => {
    const rows = Array.from({ length: 500 }, (_, at) => ({ ...shipment(at), ...(at === odd && change) }));
    const { view } = viewOf(asLines ? rows.map((row) => JSON.stringify(row)).join("\n") : JSON.stringify(rows));
    expect(view).toContain(rows[odd].id);
    expect(view.length).toBeLessThan(2000);
  });
  fc.assert(property, { ...fuzz, numRuns: Math.ceil(fuzz.numRuns / 20) });
});

it("shows a null in a column whose values are all fairly rare", () => {
  const rows = Array.from({ length: 120 }, (_, at) => ({ ...shipment(at), day: at === 50 ? null : `03-${at % 28}` }));
  const { view } = viewOf(JSON.stringify(rows), "", { budget: 1000 });
  expect(view).toContain(rows[50].id);
  expect(view).not.toContain(rows[51].id);
});

it("keeps each distinct error of a log that is mostly errors", () => {
  const causes = Array.from(
    { length: 40 },
    (_, at) => `no route to ${String.fromCharCode(103 + (at % 20)).repeat(at + 1)}`,
  );
  const log = Array.from({ length: 4000 }, (_, at) =>
    JSON.stringify({ level: "error", msg: causes[(at * 7) % 40], at }),
  );
  const { view } = viewOf(log.join("\n"));
  for (const cause of causes) expect(view).toContain(`"${cause}"`);
});

it("cuts a one-line document at whole rows", () => {
  const text = JSON.stringify(Array.from({ length: 300 }, (_, at) => shipment(at)));
  const [, count, start, end] = /… (\d+) rows \(c(\d+)-(\d+)\)/.exec(viewOf(text).view);
  expect(JSON.parse(`[${text.slice(start - 1, Number(end))}]`)).toHaveLength(Number(count));
});

it("copies scalars as written, and tells a string from what it looks like", () => {
  const values = [
    "12345678901234567890",
    "1.50",
    "1e3",
    "null",
    '"null"',
    '"7"',
    '""',
    '"-"',
    '"a b"',
    '"\\u00e9"',
    '"x"',
  ];
  const text = `[${values.map((value, at) => `{"position":${at},"measurement":${value}}`).join(",")}]`;
  const cells = viewOf(text).view.split("\n").slice(2, -2);
  expect(cells).toEqual(values.map((value, at) => `${at} ${value === '"x"' ? "x" : value}`));
});

it("keeps both values of a repeated key", () => {
  const text = `[\n${Array.from({ length: 12 }, (_, at) => `    {"name": "first${at}", "name": "second${at}"}`).join(",\n")}\n]`;
  expect(viewOf(text).view).toContain('"name": "first7","name": "second7"');
});

it("declines what nests too deeply", () => {
  const nested = (depth) => `${"[\n".repeat(depth)}${"]\n".repeat(depth)}`;
  expect(viewOf(nested(MOST_DEPTH)).view).toBe(`${"[".repeat(MOST_DEPTH)}${"]".repeat(MOST_DEPTH)}\n`);
  expect(viewOf("[\n".repeat(100_000)).view).toBe("[\n".repeat(100_000));
});

it("tables a document that breaks off, wherever it does, and leaves it open", () => {
  const rows = Array.from({ length: 400 }, (_, at) => ({ ...shipment(at), ...(at === 90 && { state: "impounded" }) }));
  const property = fc.property(fc.nat(2), fc.integer({ min: 30_000, max: 40_000 }), (indent, size) => {
    const text = JSON.stringify({ rows }, null, indent).slice(0, size);
    const { view } = viewOf(`${text}\ncurl: (28) Operation timed out\n`);
    expect(Math.abs(Number(/(\d+) JSON rows/.exec(view)[1]) - text.split('"id"').length + 1)).toBeLessThanOrEqual(1);
    expect(view).toContain(rows[90].id);
    expect(view).not.toContain("]");
    expect(view).toMatch(/curl: \(28\) Operation timed out\n$/);
  });
  fc.assert(property, { ...fuzz, numRuns: Math.ceil(fuzz.numRuns / 4) });
});

it("takes each place in a list of lists for a column, and a number in quotes for a number", () => {
  const series = Array.from({ length: 900 }, (_, at) => [
    1_790_000_000 + at * 60,
    at === 400 ? "97.4" : `18.${at % 10}`,
  ]);
  expect(viewOf(JSON.stringify(series)).view).toContain(JSON.stringify(series[400]));
});

it("gives up columns before the names of wide rows", () => {
  const checks = (at) => Array.from({ length: 6 }, (_, check) => ({ check, at: shipment(at + check).updatedAt }));
  const rows = Array.from({ length: 50 }, (_, at) => ({
    name: `quay-${at}x`,
    checks: checks(at),
    link: `https://example.com/quays/${at}`,
    ...shipment(at),
  }));
  const { view } = viewOf(JSON.stringify(rows));
  for (const { name } of rows) expect(view).toContain(name);
  expect(view).not.toContain("https:");
});
