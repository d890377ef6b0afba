import { expect, test } from "vitest";
import { viewOf } from "./view-of.js";

/** What `ls -R` prints for these files. */
function listing(paths) {
  const folders = new Map();
  for (const path of paths) {
    const steps = [".", ...path.split("/")];
    for (let at = 1; at < steps.length; at++) {
      const folder = steps.slice(0, at).join("/");
      folders.set(folder, (folders.get(folder) ?? new Set()).add(steps[at]));
    }
  }
  return [...folders].map(([folder, names]) => `${folder}:\n${[...names].join("\n")}\n`).join("\n");
}

const files = (count, path) => Array.from({ length: count }, (_, at) => path(at));
const guides = (count) => files(count, (at) => `docs/part${at % 12}/how_to_moor_${at}.rst`);
const sources = ["harbour/berth.py", "harbour/build/plan.py", "tests/unit/tides/test_neap.py"];
const project = (count) => listing([...sources, ...guides(count)]);

test("side folders are counted before tests, and sources keep their names", () => {
  expect(viewOf(project(40), "ls -R").lossy).toBe(false);
  expect(viewOf(project(170), "ls -R").view).toMatch(/docs\/\(182\).*berth\.py.*plan\.py.*test_neap\.py/s);
  const { view } = viewOf(project(400), "ls -R");
  expect(view).toMatch(/docs\/\(412\).*berth\.py.*plan\.py.*unit\/\(2\) and further down: tides\//s);
  expect(view).not.toContain("test_neap.py");
});

test.each([
  ["a folder is named", project(400), "ls -R ./docs ./harbour", {}],
  ["it is filtered", project(400), "", { commands: [["ls", "-R"], ["head"]] }],
  ["the profile is light", project(400), "ls -R", { mayFold: false }],
  ["the documents are the project", listing(guides(400)), "ls -R", {}],
])("every name stays when %s", (_, text, command, settings) => {
  expect(viewOf(text, command, settings).view).toContain("how_to_moor_399.rst");
});

test("deep sources keep their names, and folders that only lead to another share a line", () => {
  const classes = files(300, (at) => `src/main/java/com/example/part${at % 12}/BerthPlanner${at}.java`);
  const { view } = viewOf(listing([...classes, ...guides(100)]), "ls -R");
  expect(view).toContain(" src/main/java/com/example/\n");
  expect(view).toContain("BerthPlanner299.java");
});

test("sources past the whole budget are cut like any listing", () => {
  const modules = files(2000, (at) => `packages/part${at % 12}/src/berth_${at}.ts`);
  const { view } = viewOf(listing(modules), "ls -R");
  expect(view).toMatch(/part3\/src: berth_3\.ts .* … \d+ more/);
});

test("the part after a host's cut is an outline too", () => {
  const text = listing([...guides(400), "docs/index/all.rst"]);
  const { view } = viewOf(text.slice(text.indexOf("./docs/part0:") + 4), "ls -R");
  expect(view).toMatch(/^cs\/part0:.*\.\/ docs\/\(367\)/s);
});
