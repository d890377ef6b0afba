// The files in fixtures/released were written by the released builds. They are never recorded again.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { runPith, scratch } from "./run-pith.js";

const RELEASED = fileURLToPath(new URL("../../../fixtures/released", import.meta.url));
const HARNESS = fileURLToPath(new URL("../../harness/dist/bin.js", import.meta.url));
const ORIGINALS = join(RELEASED, "originals");

describe.for(["3e3cff7", "61a3905"])("what commit %s wrote", (commit) => {
  const path = (name) => join(RELEASED, commit, name);
  const text = (name) => readFileSync(path(name), "utf8");
  function upgraded() {
    const home = scratch();
    cpSync(path("home"), home, { recursive: true });
    return (...args) => runPith(args, { home });
  }

  test("the store lists every original, and gives each back byte for byte", async () => {
    const pith = upgraded();
    const sizes = (json) => Object.fromEntries(JSON.parse(json).map(({ id, bytes }) => [id, bytes]));
    const stored = sizes(text("ls.json"));
    expect(sizes((await pith("ls", "--format", "json")).stdout)).toEqual(stored);
    const fetched = [];
    for (const id of Object.keys(stored)) fetched.push((await pith("show", id)).bytes);
    const originals = readdirSync(ORIGINALS).map((name) => readFileSync(join(ORIGINALS, name)));
    expect(fetched.sort(Buffer.compare)).toEqual(originals.sort(Buffer.compare));
  });

  test("the config and a rule give the view that they gave, with the same id", async () => {
    const result = await upgraded()("reduce", join(ORIGINALS, "deploy.txt"), "--command", "shipit", "--exit-code", "0");
    expect(result).toMatchObject({ code: 0, stderr: "", stdout: text("deploy.view.txt") });
  });

  test("the statistics give the figures that they gave", async () => {
    // Days are local ones.
    const { days: _days, ...report } = JSON.parse(text("stats.json"));
    expect(report.total.fetches).toBe(1);
    const stats = async (...args) => (await upgraded()("stats", "--days", "99999", ...args)).stdout;
    const now = JSON.parse(await stats("--format", "json"));
    expect(now).toMatchObject(report);
    expect(now.bill).toMatchObject({ total: { requests: 0 }, retirement: report.total.retirement ?? {} });
    const figures = [report.total.saved, ...(report.total.retirement ? [report.total.retirement.saved] : [])];
    for (const figure of figures)
      expect(await stats()).toContain(`saved about ${figure.toLocaleString("en-US")} tokens`);
  });

  test("the ledger gives the trends that it gave", () => {
    const args = [HARNESS, "ledger", path("ledger.jsonl")];
    expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe(text("ledger.txt"));
  });
});
