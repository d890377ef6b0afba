import { MemoryStore, retrieve } from "@pith/ccr-cache";
import { describe, expect, test } from "vitest";
import { createCompactor } from "../src/index.js";
import { prose as proseOf } from "./histories.js";
import { corpus } from "./outputs.js";

const prose = (seed, count) => proseOf(seed, count, 24);
const failure = (name, seed) => `FAIL: ${name} (cart.Tests)\n${prose(seed, 12)}`;
const suite = (...failures) => ({
  command: "make check",
  stdout: `${failures.join("")}Ran 40 tests\nFAILED (failures=${failures.length})\n`,
  exitCode: 1,
});
const [total, tax, coupon] = [failure("test_total", 1), failure("test_tax", 2), failure("test_coupon", 3)];

function start(options = {}) {
  const store = new MemoryStore();
  const pith = createCompactor({ store, ...options });
  return { store, pith, chat: pith.conversation() };
}

test("a second run shows what changed, which failures remain, and its own summary", async () => {
  const { chat, store } = start();
  await chat.compact(suite(total, tax));
  const { body, id } = await chat.compact(suite(total, tax, coupon));
  expect(body).toBe(
    "FAIL: test_total (cart.Tests)\n… same as last `make check` (2-13)\nFAIL: test_tax (cart.Tests)\n… same (15-25)\n" +
      `${tax.split("\n").at(-2)}\n${coupon}Ran 40 tests\nFAILED (failures=3)\n`,
  );
  expect((await retrieve(store, id, { range: "2-13" })).toString()).toBe(prose(1, 12));
});

test("lines that have gone are named, and leave their neighbours side by side", async () => {
  const { chat } = start();
  const [before, gone, after] = [prose(1, 15), prose(2, 3), prose(3, 15)];
  await chat.compact({ command: "./audit", stdout: before + gone + after });
  const { body } = await chat.compact({ command: "./audit", stdout: before + after });
  expect(body).toContain(`${before.split("\n").at(-2)}\n${after.split("\n")[0]}\n… same`);
  expect(body).toMatch(`… part of last \`./audit\`, without "${gone.slice(0, 80)}…" and more (1-14)`);
});

test("a mark tells which run it means when the command has run since", async () => {
  const { chat } = start();
  await chat.compact(suite(total, tax));
  await chat.compact({ command: "make check", stdout: "Ran 40 tests\nOK\n" });
  expect((await chat.compact(suite(total, tax))).body).toContain("… same as `make check` 2 runs ago (");
});

test.each([
  [{ command: "cat > a.py <<'EOF'\nimport os\nEOF\npython a.py" }, "python a.py"],
  [{ argv: ["cargo", "test"] }, "cargo test"],
  [{ toolName: "WebFetch", args: { url: "https://example.com/a" } }, "WebFetch https://example.com/a"],
  [
    { command: `pytest ${"tests/unit/".repeat(9)}test_cart.py` },
    "pytest tests/unit/te…/tests/unit/tests/unit/test_cart.py",
  ],
])("a mark names the call %j", async (call, name) => {
  const { chat } = start();
  await chat.compact({ ...call, stdout: prose(1, 20) });
  expect((await chat.compact({ command: "./other", stdout: prose(1, 20) })).body).toContain(
    `same as last \`${name}\` (`,
  );
});

test("a repeated run of the corpus keeps its last line, and a long one shrinks further", async () => {
  for (const { input } of corpus.filter(({ category }) => category === "test")) {
    const { chat } = start();
    const first = await chat.compact(input);
    const second = await chat.compact(input);
    expect(second.body).toContain(
      first.body
        .split("\n")
        .findLast((line) => /\w/.test(line))
        .trim(),
    );
    expect(second.text.length).toBeLessThanOrEqual(first.text.length * (first.text.length > 3000 ? 0.7 : 1));
  }
});

describe("a mark never points at", () => {
  const run = { command: "./job", stdout: prose(1, 25) };
  const isWhole = async (chat) => expect((await chat.compact(run)).text).toBe(run.stdout);

  test("lines that were folded", async () => {
    const { chat } = start();
    const stdout = prose(2, 300) + run.stdout + prose(3, 300);
    expect((await chat.compact({ command: "./big", stdout }, { maxLines: 30 })).text).not.toContain(prose(1, 2));
    await isWhole(chat);
  });

  test("another conversation's output", async () => {
    const { chat, pith } = start();
    await pith.conversation().compact(run);
    await pith.compact(run);
    await isWhole(chat);
  });

  test("what came before the host compacted its history", async () => {
    const { chat } = start();
    const pending = chat.compact(run);
    chat.forget();
    await pending;
    await isWhole(chat);
  });

  test.each([{ maxChars: 1000 }, { maxLines: 10 }])("a read that the host cuts to %j", async (caps) => {
    const { chat } = start();
    await chat.compact({ ...run, command: "cat log" }, caps);
    await isWhole(chat);
  });
});

test("calls that overlap get the views of calls made one after another", async () => {
  const inputs = [suite(total, tax), suite(total, tax, coupon), suite(tax, coupon)];
  const [one, other] = [start().chat, start().chat];
  const inTurn = [];
  for (const input of inputs) inTurn.push(await one.compact(input));
  expect(await Promise.all(inputs.map((input) => other.compact(input)))).toEqual(inTurn);
});

test.each([
  ["the light profile", { profile: "light" }],
  ["a failing store", { store: { put: () => Promise.reject(new Error("full")) } }],
])("nothing is folded with %s", async (_, options) => {
  const { chat } = start(options);
  await chat.compact(suite(total, tax));
  expect((await chat.compact(suite(total, tax))).text).toBe(suite(total, tax).stdout);
});

describe("a file that is read again", () => {
  const read = (stdout, command = "cat notes.md") => ({ command, stdout });
  const edited = `${prose(1, 20)}\tan edit \x1b[1m\r\n${prose(2, 20)}`;

  test("is exact by default", async () => {
    const { chat } = start();
    await chat.compact(read(edited));
    expect((await chat.compact(read(edited))).text).toBe(edited);
  });

  test("shows its changes byte for byte with foldRereads", async () => {
    const { chat } = start({ foldRereads: true });
    await chat.compact(read(`${prose(1, 20)}\tan edit\n${prose(2, 20)}`));
    expect((await chat.compact(read(edited))).body).toBe(
      "… same as last `cat notes.md` (1-20)\n\tan edit \x1b[1m\r\n… same (22-41)\n",
    );
  });

  test("is not given marks for blank lines, which cost less than a mark", async () => {
    const { chat } = start({ foldRereads: true });
    const sparse = `${"\n".repeat(50)}x\n`.repeat(40);
    await chat.compact(read("\n".repeat(2000)));
    expect((await chat.compact(read(sparse))).text).toBe(sparse);
  });

  test("is exact even so when it is Pith's own recovery", async () => {
    const { chat } = start({ foldRereads: true });
    await chat.compact(read(edited));
    expect((await chat.compact(read(edited, "pith show p123456789012345"))).text).toBe(edited);
  });
});
