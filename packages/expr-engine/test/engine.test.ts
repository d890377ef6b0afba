// The language itself is tested by the manifests in fixtures/expr. This is what a manifest cannot say.
import { describe, expect, test } from "vitest";
import { bindCondition, bindEvent, bindValue, compileCondition, ExprError, formatValue, limits } from "../src/index.js";
import { coded, host, thrownBy } from "./host.js";

const evaluate = (source, on = host) => bindValue(source, on).evaluate(1n);

describe("the host", () => {
  function spy() {
    const asked = [];
    const noting = (call) => (name, time) => asked.push(`${name}@${time}`) && call(name, time);
    return { ...host, asked, sample: noting(host.sample), occurred: noting(host.occurred) };
  }

  test("is asked once for each signal and timestamp of an evaluation", () => {
    const spied = spy();
    const matches = bindEvent("negedge clk, clk iff a != a, * iff !ev.triggered(), ev iff !clk", spied);
    expect(matches({ time: 1n, previous: 0n, tracked: ["ev", "clk"] })).toBe(false);
    expect(spied.asked).toEqual(["clk@0", "clk@1", "a@1", "ev@1"]);
  });

  test("is asked anew in the next evaluation, and not for a side that is skipped", () => {
    const spied = spy();
    const holds = bindCondition("clk && a inside {1, 2, 200}", spied);
    expect([holds(1n), holds(1n), holds(2n)]).toEqual([true, true, false]);
    expect(spied.asked).toEqual(["clk@1", "a@1", "clk@1", "a@1", "clk@2"]);
  });

  const failure = new ExprError("HOST-OFFLINE", "gone");
  const fail = () => {
    throw failure;
  };

  test.each([
    ["type", "a"],
    ["sample", "a"],
    ["occurred", "ev.triggered()"],
    ["resolve", "a[0]"],
  ])("has its error from %s passed on for %s", (call, source) => {
    expect(thrownBy(() => evaluate(source, { ...host, [call]: fail }))).toBe(failure);
  });

  test("has any other failure to resolve turned into an unknown signal", () => {
    const error = thrownBy(() => evaluate("a", { ...host, resolve: fail }));
    expect(error).toMatchObject(coded("EXPR-SEMANTIC-UNKNOWN-SIGNAL"));
  });

  test.each([
    ["a", "text", "HOST-TYPE-MISMATCH"],
    ["a", 1.5, "HOST-TYPE-MISMATCH"],
    ["temp", { bits: "1" }, "HOST-TYPE-MISMATCH"],
    ["msg", 1, "HOST-TYPE-MISMATCH"],
    ["temp", Number.NaN, "EXPR-RUNTIME-REAL-NONFINITE"],
  ])("may not give %s the sample %j", (name, sample, code) => {
    expect(thrownBy(() => evaluate(name, { ...host, sample: () => sample }))).toMatchObject(coded(code));
  });
});

describe("limits", () => {
  const nestings = [
    ["(", ")"],
    ["{", "}"],
    ["~", ""],
    ["int'(", ")"],
    ["a[", "]"],
    ["a ? ", " : 1"],
    ["a inside {", "}"],
  ];

  test.each(nestings)("%s…%s nests up to the limit and no further", (open, close) => {
    const nested = (depth) => `${open.repeat(depth)}a${close.repeat(depth)}`;
    expect(evaluate(nested(limits.nesting)).kind).toBe("integral");
    expect(compileCondition(nested(limits.nesting))({ a: 1 })).toBeTypeOf("boolean");
    expect(thrownBy(() => evaluate(nested(limits.nesting + 1)))).toMatchObject(coded("EXPR-PARSE-LOGICAL-LIMIT"));
  });

  test.each([" + a", " || a", "[7:0]", " ? a : a", " inside {1}"])("a chain of %s ends at the limit", (link) => {
    const chain = (height) => `a${link.repeat(height - 1)}`;
    expect(evaluate(chain(limits.height)).kind).toBe("integral");
    expect(compileCondition(chain(limits.height))({ a: 1 })).toBeTypeOf("boolean");
    expect(thrownBy(() => evaluate(chain(limits.height + 1)))).toMatchObject(coded("EXPR-PARSE-LOGICAL-LIMIT"));
  });

  test("a long set is no nesting", () => {
    expect(evaluate(`a inside {${[...Array(10_000).keys()].reverse()}}`).bits).toBe("1");
  });

  test("sets that multiply are refused", () => {
    expect(thrownBy(() => evaluate(`a${" inside {0, 1}".repeat(40)}`))).toMatchObject(coded("EXPR-SEMANTIC-LIMIT"));
  });

  test("the source has a longest length", () => {
    const source = "a".padEnd(limits.sourceLength + 1);
    expect(evaluate(source.slice(0, -1)).integer).toBe(200n);
    expect(thrownBy(() => evaluate(source))).toMatchObject(coded("EXPR-PARSE-LOGICAL-LIMIT"));
    expect(thrownBy(() => bindEvent(source, host))).toMatchObject(coded("EXPR-PARSE-EVENT-LIMIT"));
  });

  test("the widest value works, and a wider one is refused wherever it stands", () => {
    expect(evaluate(`&({${limits.width}{1'b1}} / 1)`).bits).toBe("1");
    for (const source of [
      "4294967295'hx",
      "|bit[4000000000]'(a)",
      "a[0 +: 4000000000] == 1",
      "a[{99999999{1'b0}}:0]",
    ]) {
      expect(thrownBy(() => evaluate(source))).toMatchObject(coded("EXPR-SEMANTIC-LIMIT"));
    }
  });
});

test.each([
  ["count", "dec", "-5"],
  ["count", "hex", "32'hfffffffb"],
  ["5'd3", "hex", "5'h03"],
  ["a", "bin", "8'b11001000"],
  ["q", "dec", "4'b1x0z"],
  ["q[0]", "hex", "z"],
  ["state", "dec", "IDLE"],
  ["temp * 2", "dec", "3.0"],
  ["msg", "dec", '"go"'],
])("%s in %s is written %s", (source, radix, text) => {
  expect(formatValue(evaluate(source), radix)).toBe(text);
});
