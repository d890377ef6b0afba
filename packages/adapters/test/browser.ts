import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import which from "which";

const executablePath = which.sync("chromium", { nothrow: true }) ?? which.sync("google-chrome", { nothrow: true });

export const MARKUP = '<img src="x.png" onerror="document.title = 1"> &amp;';

/** An empty page in a real browser, and the addresses that it goes on to ask for. */
export async function openPage(skip) {
  if (!executablePath && !process.env.CI) skip("needs chromium or google-chrome on the PATH");
  const browser = await chromium.launch({ executablePath: executablePath ?? "chromium" });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  return { page, requests };
}
