import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shortenCall } from "../src/conversation/digest/shorten-call.js";
import { runs } from "./outputs.js";

const functions = (count, from = 0) =>
  Array.from(
    { length: count },
    (_, n) => `function total${from + n}(cart) {\n  return sum(cart.prices) + ${from + n};\n}\n`,
  ).join("\n");
const prefixed = (sign, text) => text.replace(/.*\n/g, (line) => sign + line);

const line = fc
  .tuple(
    fc.constantFrom("", "  ", "\t"),
    fc.oneof(
      fc.constantFrom("}", "", "return;", "if (cart.isEmpty) {", "🌍"),
      fc.tuple(fc.nat(12), fc.constantFrom(" ", "  ")).map(([n, gap]) => `const total${n} =${gap}priceOf(cart, ${n});`),
    ),
  )
  .map((parts) => parts.join(""));
/** Each line of a change stays, goes or comes. */
const change = fc.array(fc.tuple(fc.constantFrom(" ", " ", "-", "+", "+"), line), {
  minLength: 2,
  maxLength: 30,
  size: "max",
});
const sideOf = (signed, without) => signed.flatMap(([sign, text]) => (sign === without ? [] : text));
const bare = (text) => text.replace(/\s/g, "");
const countIn = (lines, text) => lines.filter((other) => bare(other) === bare(text)).length;

/** Each line is taken out or put in no more often by the short edit than by the whole one, and something is. */
function expectNoOtherChange([before, after], [shortBefore, shortAfter]) {
  const changes = [...shortBefore, ...shortAfter].map((text) => ({
    shown: countIn(shortAfter, text) - countIn(shortBefore, text),
    real: countIn(after, text) - countIn(before, text),
  }));
  for (const { shown, real } of changes.filter(({ shown }) => shown !== 0)) {
    expect(Math.sign(shown)).toBe(Math.sign(real));
    expect(Math.abs(shown)).toBeLessThanOrEqual(Math.abs(real));
  }
  expect(changes.some(({ shown }) => shown !== 0)).toBe(true);
}

test("a shortened edit shows no change that the whole one did not make, and has a sound anchor", () => {
  let shortened = 0;
  const property = fc.property(change, (signed) => {
    const whole = [sideOf(signed, "+"), sideOf(signed, "-")];
    const args = {
      file_path: "a.js",
      old_string: whole[0].join("\n"),
      new_string: whole[1].join("\n"),
      replace_all: false,
    };
    const { args: short, original } = shortenCall(args) ?? {};
    if (!short || args.old_string === "") return;
    shortened++;
    expect(Object.keys(short)).toEqual(Object.keys(args));
    expectNoOtherChange(
      whole,
      [short.old_string, short.new_string].map((text) => (text === "" ? [] : text.split("\n"))),
    );
    expect(args.old_string.split(short.old_string)).toHaveLength(2);
    if (short.old_string !== args.old_string)
      expect(short.old_string.replace(/\W/g, "").length).toBeGreaterThanOrEqual(16);
    for (const key of ["old_string", "new_string"]) if (short[key] !== args[key]) expect(original).toContain(args[key]);
  });
  fc.assert(property, { ...runs, numRuns: runs.numRuns * 10 });
  expect(shortened).toBeGreaterThan(100);
});

test("a shortened patch shows no change that the whole one did not make", () => {
  let shortened = 0;
  const property = fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (hunks) => {
    const textOf = (signed) => signed.map((parts) => `${parts.join("")}\n`).join("");
    const input = `*** Begin Patch\n*** Update File: a.js\n${hunks.map((hunk) => `@@\n${textOf(hunk)}`).join("")}*** End Patch\n`;
    const short = shortenCall({ input })?.args.input;
    if (!short) return;
    shortened++;
    const signed = short.split("\n").flatMap((text) => (/^[-+ ]/.test(text) ? [[text[0], text.slice(1)]] : []));
    const sides = (lines) => [sideOf(lines, "+"), sideOf(lines, "-")];
    expectNoOtherChange(sides(hunks.flat()), sides(signed));
  });
  fc.assert(property, { ...runs, numRuns: runs.numRuns * 10 });
  expect(shortened).toBeGreaterThan(100);
});

test("an edit keeps its first whole change and its anchor, and the real size is told", () => {
  const old_string = "export function checkout(cart) {";
  const { args, did, contents } = shortenCall({
    file_path: "a.js",
    old_string,
    new_string: `${functions(9)}\n${old_string}`,
  });
  expect(args).toEqual({ file_path: "a.js", old_string, new_string: `${functions(1)}${old_string}` });
  expect([did, contents]).toEqual([
    "added 36 lines",
    [expect.stringMatching(/^some definitions: total0 total1 .* total8$/)],
  ]);
});

test.each([
  ["a change of indentation alone", { old_string: functions(9), new_string: prefixed("  ", functions(9)) }],
  ["an edit of every place", { old_string: functions(9), new_string: functions(9, 20), replace_all: true }],
  ["a commit message", { command: `git commit -m "$(cat <<'EOF'\n${functions(9)}\nSigned-off-by: A\nEOF\n)"` }],
  [
    "a message in a file",
    { command: `cat > /tmp/message <<'EOF'\n${functions(9)}\nSigned-off-by: A\nEOF\ngit commit -F /tmp/message` },
  ],
  ["a script", { command: `node - <<'EOF'\n${functions(9)}EOF` }],
])("%s stays whole", (_, args) => {
  expect(shortenCall(args)).toBeUndefined();
});

test("a line that is both taken out and put in counts as both", () => {
  const args = { old_string: `// prices\n${functions(9)}`, new_string: `// prices\n${functions(3, 20)}` };
  expect(shortenCall(args).did).toBe("replaced 34 lines with 10");
});

test("a comment is never cut from what it describes", () => {
  const old_string = "export function checkout(cart) {";
  const comment = "// Gives the sum of the prices that are in the cart.\n";
  const { args } = shortenCall({ old_string, new_string: `${comment}${functions(9)}\n${old_string}` });
  expect(args.new_string).toBe(`${comment}${functions(1)}${old_string}`);
});

test("a file is cut after its licence, however long that is", () => {
  const opening = `${"// Anyone may use this file, on the terms that follow here.\n".repeat(30)}\npackage cart\n`;
  expect(shortenCall({ file_path: "a.go", content: `${opening}\n${functions(9)}` }).args.content).toBe(opening);
});

test("a change names the tests that it added", () => {
  const content = `${functions(3)}it("adds the tax", () => {\n});\n  test('rounds \\'half\\' up', () => {});\n`;
  expect(shortenCall({ file_path: "a.test.js", content }).contents[1]).toBe(
    "some tests: adds the tax | rounds \\'half\\' up",
  );
});

test("each edit of several is shortened, and named in the original", () => {
  const [oldString, newString] = [functions(9), functions(9, 20)];
  const { args, original } = shortenCall({ edits: [{ oldString, newString }] });
  expect(args.edits[0].newString).toMatch(/^function total20\(cart\) \{\n[^\n]*$/);
  expect(original).toBe(`=== edits.0.oldString\n${oldString}\n=== edits.0.newString\n${newString}\n`);
});

const hunk = "@@ def total\n prices = cart.prices_with_tax()\n-old = 1\n+new = 2\n";
const patch = `*** Begin Patch\n*** Update File: a.py\n${hunk} three\n@@\n${prefixed("+", functions(9))}*** Add File: b.js\n${prefixed("+", functions(9))}*** Delete File: c.py\n*** End Patch\n`;
const shortPatch = `*** Begin Patch\n*** Update File: a.py\n${hunk}*** Add File: b.js\n${prefixed("+", functions(1))}*** Delete File: c.py\n*** End Patch\n`;

test("a patch keeps every file and its first change, also inside a script", () => {
  expect(shortenCall({ input: patch })).toMatchObject({
    args: { input: shortPatch },
    did: "wrote 35 lines, and replaced 1 line with 36",
  });
  const script = (body) => `await tools.apply_patch(${JSON.stringify(body)});`;
  expect(shortenCall({ input: script(patch) })).toMatchObject({ args: { input: script(shortPatch) }, original: patch });
});

test("a file that a here-document writes keeps its opening, and the script its commands", () => {
  const short = shortenCall({
    command: `cat > a.js <<'EOF'\n${functions(9)}EOF\nmake check`,
    description: "Run it",
  }).args;
  expect(short).toEqual({ command: `cat > a.js <<'EOF'\n${functions(1)}EOF\nmake check`, description: "Run it" });
  if (process.platform !== "win32")
    expect(spawnSync("sh", ["-n", "-c", short.command], { encoding: "utf8" }).stderr).toBe("");
});
