import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import { expect, test } from "vitest";
import { dearestFirst, formatChart, formatReplayPage, replay } from "../src/replay/index.js";
import { MARKUP, openPage } from "./browser.js";
import { scratch } from "./samples.js";
import { read, reply, result, session, usage, user } from "./transcripts.js";

async function replayed() {
  const odd = await read([
    user("hunter2"),
    reply("m1", [{ type: "tool_use", id: "a", name: MARKUP, input: { key: "hunter2" } }], usage(0, 9000, 9), MARKUP),
    result("a", "hunter2"),
  ]);
  const long = await read(session(40).rows);
  const courses = [];
  const threads = [odd.map((thread) => ({ ...thread, source: `/home/hunter2/${MARKUP}` })), long];
  const report = await replay(threads, createCompactor({ store: new MemoryStore() }), {
    onCourse: (one) => courses.push(one),
  });
  return { courses, html: formatReplayPage(report, courses) };
}

test("the page holds no prompt, argument, output or folder", async () => {
  expect((await replayed()).html).not.toMatch(/hunter2|part-1|rate1Of/);
});

test("the page charts each conversation, and one chart opens as an image", { timeout: 120_000 }, async ({ skip }) => {
  const { page, requests } = await openPage(skip);
  const { courses, html } = await replayed();
  const [dearest] = dearestFirst(courses);
  const folder = scratch();
  writeFileSync(join(folder, "page.html"), html);
  writeFileSync(join(folder, "chart.svg"), formatChart(dearest));
  const url = pathToFileURL(join(folder, "page.html")).href;
  await page.goto(url);

  expect(requests).toEqual([url]);
  expect(await page.locator("img, script").count()).toBe(0);
  expect(await page.locator("figcaption small").allTextContents()).toEqual(["log", MARKUP]);
  expect(await page.locator("td").allTextContents()).toContain(MARKUP);
  await page.setViewportSize({ width: 380, height: 800 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(380);

  await page.goto(pathToFileURL(join(folder, "chart.svg")).href);
  expect(await page.locator("parsererror").count()).toBe(0);
  const [before, after] = await Promise.all([".before", ".after"].map((one) => page.locator(one).boundingBox()));
  expect(after.height / before.height).toBeCloseTo(Math.max(...dearest.after) / Math.max(...dearest.before), 2);
  expect(after.height).toBeLessThan(before.height);
});
