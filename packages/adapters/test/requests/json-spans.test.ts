import fc from "fast-check";
import { expect, test } from "vitest";
import { scanJson, splice } from "../../src/requests/json-spans.js";

const runs = { seed: 7, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 1000) };
const everyKey = { has: () => true };
const documents = fc
  .tuple(fc.jsonValue({ stringUnit: "binary" }), fc.constantFrom("", "\t", " \r\n"))
  .map(([value, space]) => JSON.stringify(value, null, space));

function rebuild(span) {
  if (span.json().startsWith("{"))
    return Object.fromEntries(span.children.map(({ key }) => [key, rebuild(span.get(key))]));
  return span.items?.map(rebuild) ?? span.value();
}

function parsed(text: string) {
  try {
    return JSON.stringify(JSON.parse(text));
  } catch {
    return undefined;
  }
}

test("agrees with JSON.parse, on valid and damaged texts", () => {
  const damage = fc.constantFrom("", ...'"\\,:[]{}0-.eE+ \n\0u', "\\u00", "\\u0061", "null", '"a":1,"\\u0061":2');
  fc.assert(
    fc.property(documents, fc.nat(), fc.nat(2), damage, (json, at, cut, piece) => {
      const place = at % (json.length + 1);
      for (const text of [json, json.slice(0, place) + piece + json.slice(place + cut)]) {
        const bytes = Buffer.from(text);
        const root = scanJson(bytes, everyKey);
        expect(root && JSON.stringify(rebuild(root))).toBe(parsed(String(bytes)));
        expect(scanJson(bytes, new Set()) === undefined).toBe(root === undefined);
      }
    }),
    runs,
  );
});

test("agrees with JSON.parse on any byte at any place in a long string", () => {
  for (const filler of ["n", " ", "é"])
    for (let byte = 0; byte < 256; byte++)
      for (let at = 1; at <= 12; at++) {
        const bytes = Buffer.from(`"${filler.repeat(12)}"`).fill(byte, at, at + 1);
        expect(scanJson(bytes, everyKey) !== undefined).toBe(parsed(String(bytes)) !== undefined);
      }
});

test("replaces spans in any order and keeps the bytes around them", () => {
  const source = Buffer.from('{ "2":"é", "a" : 1.0e3,"1":"x", "\\u0061": 18446744073709551617 }');
  const root = scanJson(source, new Set());
  const edits = ["1", "a", "2"].map((key) => ({ ...root.get(key), json: `"${key}!"` }));
  expect(String(splice(source, edits))).toBe('{ "2":"2!", "a" : 1.0e3,"1":"1!", "\\u0061": "a!" }');
});
