import { createRequire } from "node:module";
import { describe, expect, it, vi } from "vitest";
import { Lines, render } from "../../src/index.js";
import { outline } from "../../src/outline/index.js";

const locate = createRequire(import.meta.url).resolve;
const body = (name, indent, end) =>
  [1, 2].map((step) => `${indent}${name}_step_${step}("a long enough argument")${end}`).join("\n");
const braced = (name) => `{\n${body(name, "    ", ";")}\n  }`;

const sources = {
  "a.ts": `import { x } from "x";\nclass Cart {\n  total(): number ${braced("total")}\n}\nconst clear = () => ${braced("clear")};\n`,
  "a.JSX": `import x from "x";\nclass Cart {\n  total() ${braced("total")}\n}\nfunction clear() ${braced("clear")}\nconst a = <b />;\n`,
  "a.py": `import x\nclass Cart:\n    def total(self):\n${body("total", "        ", "")}\ndef clear():\n${body("clear", "    ", "")}\n`,
  "a.rs": `use x::y;\nimpl<T> Cart<T> {\n  fn total(&self) ${braced("total")}\n}\nfn clear() ${braced("clear")}\n`,
  "a.go": `package a\nfunc (c *Cart) total() ${braced("total")}\nfunc clear() ${braced("clear")}\n`,
  "A.java": `import x.Y;\nclass Cart {\n  int total() ${braced("total")}\n  void clear() ${braced("clear")}\n}\n`,
};

async function viewOf(path, source, symbols) {
  const lines = new Lines(source);
  return render(lines, await outline(lines, { path, symbols, locate }));
}

describe.each(Object.entries(sources))("%s", (path, source) => {
  it("folds exactly the bodies, each under its range", async () => {
    const expected = source.replace(/^.*_step_1.*\n.*_step_2.*$/gm, (_, offset) => {
      const line = source.slice(0, offset).split("\n").length;
      return `… body (${line}-${line + 1})`;
    });
    expect(await viewOf(path, source)).toBe(expected);
    expect(await viewOf(path, `\ufeff${source.replaceAll("\n", "\r\n")}`)).toBe(expected);
  });

  it.each(["total", "Cart.total"])("shows %s in full", async (symbol) => {
    const view = await viewOf(path, source, [symbol]);
    expect(view).toContain("total_step_2");
    expect(view).not.toContain("clear_step");
  });
});

it("shows the names of tests inside a suite", async () => {
  const view = await viewOf("a.test.ts", `describe("cart", () => {\n  it("adds up", () => ${braced("total")});\n});\n`);
  expect(view).toBe('describe("cart", () => {\n  it("adds up", () => {\n… body (3-4)\n  });\n});\n');
});

it.each([
  ["unknown-language", "a.txt", "a", []],
  ["unknown-symbol", "a.go", sources["a.go"], ["Basket.total"]],
  ["too-large", "a.go", " ".repeat(10_000_001), []],
])("declines with %s", async (code, path, source, symbols) => {
  await expect(viewOf(path, source, symbols)).rejects.toMatchObject({ code });
});

it("names the packages to install when a grammar is missing", async () => {
  vi.resetModules();
  const fresh = await import("../../src/outline/index.js");
  const result = fresh.outline(new Lines("package a"), { path: "a.go", locate: () => locate("not-installed") });
  await expect(result).rejects.toMatchObject({
    code: "parser-missing",
    message: expect.stringMatching(/tree-sitter-go/),
  });
});
