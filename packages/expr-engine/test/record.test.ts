import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileCondition, compileTrigger } from "../src/index.js";
import { coded, thrownBy } from "./host.js";

const record = {
  bytes: 5_000_000_000,
  small: 1000,
  cost: 0.25,
  delta: -8,
  flags: 0b1010_0101,
  id: 2n ** 53n + 1n,
  ok: true,
  code: "500",
  region: "eu",
  day: "2031-05-06",
  nothing: null,
  user: { name: "O'Hara", tags: ["a", "b"], "first-seen": 3 },
  items: [
    { id: 7, done: false, parts: [{ n: 1 }, { n: 2 }] },
    { id: 8, tags: ["x"] },
  ],
  "http.status": 503,
  "@level": "warn",
  größe: 1,
};

describe("conditions", () => {
  test.each([
    "bytes > 4 * 1024 * 1024 * 1024 && small < 4 * 1024 * 1024 * 1024 && cost < 2 ** 32",
    "bytes > 1 << 32 && (bytes & 0x1_0000_0000) != 0 && delta >> 1 == -4 && ~delta == 7",
    "cost == 1 / 4 && small / 3 > 333 && cost % 0.2 > 0 && delta < 0",
    "id == 9007199254740993 && id != 9007199254740992 && id - 1 == 2 ** 53 && id % 2 === 1 && id > 0.5",
    "ok && ok == true && ok == 1 && ok !== 1 && code == 500 && code !== 500 && code >= 500",
    "region == 'eu' && region === \"eu\" && region + '-1' == 'eu-1' && day >= '2031-01-01' && region",
    "user.name == 'O\\'Hara' && user.tags[1] == 'b' && user.tags.length == 2 && items[0].id == 7",
    "user['first-seen'] == 3 && $[\"http.status\"] == 503 && http.status == 503 && @level == 'warn' && größe",
    "!absent && absent == null && absent === undefined && absent != 0 && !absent.deeper && !absent[0]",
    "!(absent > 0) && !(absent <= 0) && !(absent + 1 > 0)",
    "nothing == null && nothing === null && !(nothing < 1) && nothing != 0",
    "(absent || 5) == 5 && (ok ? region : 0) == 'eu'",
    "!constructor && !user.toString && user != '[object Object]' && user != null",
    "region inside {'us', 'eu'} && http.status inside {404, [500:599]} && !(absent inside {0, [0:9]})",
    "flags[0] && !flags[1] && flags[7:4] == 4'ha && flags[2 +: 2] == 1 && !(^flags) && flags == 'ha5",
    "flags ==? 'b1x1x_xxxx && flags inside {8'hax} && {flags[0], flags[3:0]} == 5'b10101 && &{2{flags[0]}}",
    "int'(cost * 10) == 3 && byte'(flags) < 0 && real'(cost) == 0.25 && unsigned'(delta) > 2 ** 63",
    "absent[3:0] == null && (user.tags.length + 1)[1:0] == 3",
    "day.includes('-05-') && !day.includes('x') && day.startsWith(2031) && day.endsWith('06') && http.status.startsWith(5)",
    "user.name.toLowerCase().includes('hara') && user['name'].toUpperCase() == \"O'HARA\" && (' a ').trim() == 'a'",
    "day.matches(/^\\d{4}[/-]/) && region.matches(/EU/i) && !region.matches('^u') && small / 2 / 5 == 100",
    "user.tags.includes('a') && !user.tags.includes('ab') && user.tags.startsWith('b') && user.tags[0].endsWith('a')",
    "'a' inside {user.tags} && !('c' inside {user.tags}) && user.tags inside {'b', 'c'} && user.tags != 'a'",
    "!absent.includes('') && !nothing.matches(/null/) && !user.includes('object') && !region.includes(absent)",
    "items.id == 8 && items.id != 9 && !(items.id != 7) && items.id > 7 && 7 inside {items.id} && items.id.includes(8)",
    "items.parts.n == 2 && items.tags.includes('x') && !items.done && items.absent == null && items.length == 2",
    "{region.includes('e'), 1'b0}[1]",
  ])("%s", (source) => {
    const fields = [...Object.keys(record), "absent", "constructor"];
    expect(compileCondition(source, { fields })(record)).toBe(true);
    expect(compileCondition(`!(${source})`, { fields })(record)).toBe(false);
  });

  test.each([
    ["region.contains('e')", "EXPR-SEMANTIC-CALL", "the methods are includes, startsWith"],
    ["region.includes()", "EXPR-SEMANTIC-CALL", "includes takes one argument"],
    ["region.matches('(')", "EXPR-SEMANTIC-PATTERN", "no regular expression"],
    ["region.matches(/a/g)", "EXPR-SEMANTIC-PATTERN", "flags"],
    ["region.matches(day)", "EXPR-SEMANTIC-PATTERN", "expected a pattern"],
    ["region.includes(/a/)", "EXPR-SEMANTIC-PATTERN", "name.matches"],
    ["len(region) > 1", "EXPR-PARSE-LOGICAL-TRAILING", "name.length"],
    ["items.id * 2 > 1", "EXPR-RUNTIME-LIST", "not computed with"],
  ])("%s is refused", (source, code, message) => {
    const error = thrownBy(() => compileCondition(source)(record));
    expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
  });

  test("on numbers and booleans they agree with JavaScript", () => {
    const infix = fc.constantFrom(..."+ - * / % < <= > >= == != === !== && ||".split(" "));
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4, depthSize: "large" },
        fc.constantFrom("a", "b", "c", "0", "3", "1024", "0.5", "true"),
        fc.tuple(tie("expression"), infix, tie("expression")).map((parts) => parts.join(" ")),
        fc.tuple(fc.constantFrom("", "!", "-"), tie("expression")).map(([sign, inner]) => `${sign}(${inner})`),
      ),
    }));
    const fields = fc.record({ a: fc.integer({ min: -3, max: 3 }), b: fc.double(), c: fc.boolean() });
    const property = fc.property(expression, fields, (source, values) => {
      const inJavaScript = new Function("{ a, b, c }", `return Boolean(${source})`);
      expect(compileCondition(source)(values)).toBe(inJavaScript(values));
    });
    fc.assert(property, { seed: 6, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 2000) });
  });
});

describe("with a list of fields", () => {
  const fields = ["status", "user.name", "body"];

  test("a listed path, its parents and what lies under it are known", () => {
    const holds = compileCondition("user && user.name.length == 1 && body.any[0].thing == null", { fields });
    expect(holds({ user: { name: "a" } })).toBe(true);
  });

  test.each(["staus", "user.nam", "statuses"])("%s is refused with the real ones", (name) => {
    expect(thrownBy(() => compileCondition(`1 < ${name}[3:0]`, { fields }))).toMatchObject({
      ...coded("EXPR-SEMANTIC-UNKNOWN-SIGNAL"),
      message: `unknown field '${name}'; the fields are status, user.name, body`,
      span: { start: 4, end: 4 + name.length },
    });
  });
});

describe("without a list of fields", () => {
  test.each(["regoin != 'eu'", "!okk", "user.nmae != 'x'", "items.di != 7", "flgas[3:0] != 1", "!dya.includes('x')"])(
    "%s is refused with the record's own",
    (source) => {
      expect(thrownBy(() => compileCondition(source)(record))).toMatchObject({
        ...coded("EXPR-SEMANTIC-UNKNOWN-SIGNAL"),
        message: expect.stringContaining("the fields are bytes, small"),
      });
    },
  );

  test.each([
    "absent == null",
    "null == (absent)",
    "!(absent != null && absent.code == 5)",
    "nothing.deep != 1",
    "items[9].id != 1",
    "ok || absent",
  ])("%s holds", (source) => expect(compileCondition(source)(record)).toBe(true));

  test("given all the records, a name must be in one of them", () => {
    const records = [{ status: 200 }, {}];
    expect(records.map(compileCondition("status != 200", { records }))).toEqual([false, true]);
    expect(thrownBy(() => compileCondition("stauts != 200", { records })).message).toBe(
      "unknown field 'stauts'; the fields are status",
    );
  });

  test("a trigger's name must be in one of the records", () => {
    const records = [{ open: false }, { open: true, port: 80 }];
    expect(compileTrigger("posedge open iff port != 1 && error == null")(records)).toEqual([1]);
    for (const source of ["posedge opne", "open iff prot != 1"]) {
      expect(thrownBy(() => compileTrigger(source)(records))).toMatchObject(coded("EXPR-SEMANTIC-UNKNOWN-SIGNAL"));
    }
    const nested = { fields: ["peer"], records: [{ peer: { port: 80 } }] };
    expect(compileTrigger("* iff peer.port != 1", nested)(nested.records)).toEqual([0]);
    expect(thrownBy(() => compileTrigger("* iff peer.prot != 1", nested)).message).toContain("'peer.prot'");
  });
});

describe("triggers", () => {
  const records = [
    { type: "start", open: true, sent: true, usage: { tokens: 1 } },
    { type: "delta", open: true, sent: true, usage: { tokens: 1 } },
    { type: "delta", open: false, usage: { tokens: 2 } },
    { type: "stop" },
  ];

  test.each([
    ["*", [0, 1, 2, 3]],
    ["* iff type == 'delta'", [1, 2]],
    ["type", [0, 1, 3]],
    ["usage", [0, 2]],
    ["posedge open", [0]],
    ["negedge open or type iff type == 'stop'", [2, 3]],
    ["edge usage.tokens", [0, 3]],
    ["sent", [0, 1]],
    ["type iff !sent.triggered()", [3]],
  ])("%s fires at %j", (source, indexes) => {
    expect(compileTrigger(source, { events: ["sent"] })(records)).toEqual(indexes);
  });

  test("a misspelt field in a guard is placed in the whole source", () => {
    const error = thrownBy(() => compileTrigger("* iff tpye", { fields: ["type"] }));
    expect(error.span).toEqual({ start: 6, end: 10 });
  });
});
