import { expect, test } from "vitest";
import { printing, project } from "./project.js";

const snapping = (text, snapshot = "greeting") => printing(text, { stdout: { snapshot } });

test("a snapshot fails while missing, is written by --update, and fails on a change", async () => {
  const own = project({ "t.json": snapping("---\nhello\n---\nin {{cwd}}") });
  expect(await own.failures()).toEqual(['t.json: snapshot "greeting" is missing; --update writes it']);
  expect(await own.failures({ update: true })).toEqual([]);
  expect(own.read("snapshots/greeting.snap")).toBe("---\nsource: t.json\n---\n---\nhello\n---\nin {{cwd}}\n");
  expect(await own.failures()).toEqual([]);
  own.write("t.json", snapping("goodbye"));
  expect(await own.failures()).toEqual(['t.json: snapshot "greeting" differs']);
});

test("line ends and a byte order mark are no change", async () => {
  const own = project({ "t.json": snapping("a\nb"), "snapshots/greeting.snap": "\uFEFF---\r\nx: y\r\n---\r\na\r\nb" });
  expect(await own.run()).toMatchObject({ passed: 1, failed: 0 });
});

test("an orphan fails, also under --update, but a skipped case's snapshot is none", async () => {
  const own = project({
    "t.json": { ...snapping("a"), skip: "later" },
    "snapshots/greeting.snap": "a",
    "snapshots/old.snap": "b",
  });
  expect(await own.failures({ update: true })).toEqual([
    "snapshots/old.snap: no case refers to this snapshot; delete it",
  ]);
  expect(await own.failures({}, ["t.json"])).toEqual([]);
});

test("two cases cannot share a snapshot, since each would overwrite the other's", async () => {
  const own = project({ "a.json": snapping("a"), "b.json": snapping("b") });
  expect(await own.failures({ update: true })).toEqual(["snapshots/greeting.snap: is named by both a.json and b.json"]);
});

test("a name cannot lead out of the folder", async () => {
  const [failure] = await project({ "t.json": snapping("a", "../a") }).failures({ update: true });
  expect(failure).toContain('snapshot name "../a" may hold only');
});
