import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import { expect, test } from "vitest";
import { findConversations, formatInspectionPage, inspectConversation } from "../src/inspect/index.js";
import { fetchFirst, passingRun, turns, work } from "./billed-work.js";
import { MARKUP, openPage } from "./browser.js";
import { scratch } from "./samples.js";

test("the page has each text beside its original, and all of it stays text", { timeout: 120_000 }, async ({ skip }) => {
  const { page, requests } = await openPage(skip);
  const store = new MemoryStore();
  const [name, input, output] = passingRun(`</pre></details><script>document.title = 1</script>${MARKUP}`);
  const replies = [[[name, input, `\n${output}`]], ...turns(2), fetchFirst];
  const origin = { host: MARKUP, project: `/home/${MARKUP}` };
  const { sent } = await work(replies, { compactor: createCompactor({ store }), origin });
  const { journals } = store;
  const [id] = await findConversations(journals, "");
  const file = join(scratch(), "page.html");
  writeFileSync(file, formatInspectionPage(await inspectConversation(id, { journals, store })));
  await page.goto(pathToFileURL(file).href);

  expect(requests).toEqual([pathToFileURL(file).href]);
  expect(await page.locator("img, script").count()).toBe(0);
  expect(await page.title()).toContain(`${MARKUP}, /home/${MARKUP}`);
  const [view, original] = [".sent pre", ".original pre"].map((side) => page.locator(side).first());
  expect(await view.textContent()).toBe(JSON.parse(sent[1]).messages[2].content[0].content);
  expect(await original.textContent()).toBe(`\n${output}`);
  const [left, right] = [await view.boundingBox(), await original.boundingBox()];
  expect([right.y, right.x > left.x + left.width]).toEqual([left.y, true]);

  await page.locator("a").first().click();
  const digest = page.locator(":target details", { hasText: "a digest of" }).first();
  expect(await page.locator(":target h3").textContent()).toMatch(/^Batch of \d+ results, because .* \$/);
  expect(await digest.locator(".sent pre").isVisible()).toBe(false);
  await digest.locator("summary").click();
  expect(sent.at(-1)).toContain(JSON.stringify(await digest.locator(".sent pre").innerText()));
  await page.setViewportSize({ width: 380, height: 800 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(380);
});
