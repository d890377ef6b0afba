import { expect, onTestFinished, test, vi } from "vitest";
import { progressOn } from "../src/print/index.js";

test.each([
  [true, ["\r2/3 files", "\r3/3 files", "\r\x1b[K"]],
  [false, ["3/3 files\n"]],
])("progress shows only on a long run (terminal: %s)", (isTTY, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const written = [];
  const progress = progressOn({ isTTY, write: (text) => written.push(text) }, "files");
  for (const [done, wait] of [10, 1000, 6000].entries()) {
    vi.advanceTimersByTime(wait);
    progress.update(done + 1, 3);
  }
  progress.end();
  expect(written).toEqual(expected);
});
