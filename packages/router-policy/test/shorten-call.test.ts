import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shortenCall, stringsIn } from "../src/conversation/shorten-call.js";
import { prose } from "./histories.js";
import { runs } from "./outputs.js";

const long = prose(1, 30);
const prefixed = (sign, text) => text.replace(/^(?=.)/gm, sign);
const text = fc
  .array(fc.constantFrom("\n", "  ", "total", "🌍", "}", " = price(cart);", "\r\n"), { maxLength: 200, size: "max" })
  .map((parts) => parts.join(""));

test("an edit keeps parts of its own texts, still finds something and still changes it", () => {
  fc.assert(
    fc.property(text, text, text, text, (head, old, added, tail) => {
      const args = {
        file_path: "a.js",
        old_string: `x${head}${old}${tail}`,
        new_string: `x${head}${added}${tail}`,
        replace_all: false,
      };
      const { args: short, original } = shortenCall(args) ?? { args, original: "" };
      expect(Object.keys(short)).toEqual(Object.keys(args));
      for (const key of ["old_string", "new_string"]) {
        expect(args[key]).toContain(short[key]);
        expect(short[key].isWellFormed()).toBe(true);
        if (short[key] !== args[key]) expect(original).toContain(args[key]);
      }
      expect(short.old_string.trim()).not.toBe("");
      expect(short.old_string === short.new_string).toBe(args.old_string === args.new_string);
    }),
    runs,
  );
});

test("each edit of several is shortened, and named in the original", () => {
  const { args, original } = shortenCall({ edits: [{ oldString: `${long}a`, newString: `${long}b` }] });
  expect(args).toEqual({ edits: [{ oldString: "a", newString: "b" }] });
  expect(original).toBe(`=== edits.0.oldString\n${long}a\n=== edits.0.newString\n${long}b\n`);
});

const patch = `*** Begin Patch\n*** Update File: a.py\n@@ def total\n one\n two\n-old\n+new\n three\n@@\n${prefixed("+", long)}*** Add File: b.py\n${prefixed("+", long)}*** Delete File: c.py\n*** End Patch\n`;
const shortPatch = `*** Begin Patch\n*** Update File: a.py\n@@ def total\n two\n-old\n+new\n*** Add File: b.py\n+${long.split("\n")[0]}\n*** Delete File: c.py\n*** End Patch\n`;

test("a patch keeps every file and its first change, also inside a script", () => {
  expect(shortenCall({ input: patch }).args.input).toBe(shortPatch);
  const script = (body) => `await tools.apply_patch(${JSON.stringify(body)});`;
  expect(shortenCall({ input: script(patch) }).args.input).toBe(script(shortPatch));
});

test.each([
  `cat > a.md <<'EOF'\n${long}EOF\nmake check`,
  `git commit -m "$(cat <<'EOF'\nIt's done\n\n${long}EOF\n)" && make check`,
  `python3 -c "\nprint('it')\n${long}" && make check`,
  `node -e '\n${long}' | sort && make check`,
])("a script keeps every command, and still parses: %.30s", (command) => {
  const short = shortenCall({ command, description: "Run it" }).args;
  expect(short.command.length).toBeLessThan(200);
  expect(short.command).toMatch(/make check$/);
  expect(short.description).toBe("Run it");
  if (process.platform !== "win32")
    expect(spawnSync("sh", ["-n", "-c", short.command], { encoding: "utf8" }).stderr).toBe("");
});

test("no placeholder is written into a call", () => {
  for (const args of [
    { content: long },
    { input: patch },
    { cmd: ["sh", "-c", `cat <<EOF\n${long}EOF`] },
    { old_str: long, new_str: prose(2, 30) },
  ]) {
    const own = stringsIn(args).join("\n");
    for (const line of stringsIn(shortenCall(args).args).join("\n").split("\n")) expect(own).toContain(line);
  }
});

test("a long command of one line stays", () => {
  expect(shortenCall({ command: `grep -rn ${"name ".repeat(100)}` })).toBeUndefined();
});
