import { MemoryStore } from "@pith/ccr-cache";
import { expect, test } from "vitest";
import { createCompactor } from "../src/index.js";
import { prose, result } from "./histories.js";

const compactor = () => createCompactor({ store: new MemoryStore() });

test.each([{}, { bindsReasoning: true }])("a followed history gets each request's own edit (%j)", async (options) => {
  const [whole, followed] = [compactor(), compactor().followHistory(options)];
  const items = [];
  let batches = 0;
  for (let at = 0; at < 50; at++) {
    const thought = options.bindsReasoning ? [{ role: "reasoning", chars: 900 }] : [];
    const next =
      at % 12 === 11
        ? { role: "user", chars: 6, text: "Go on." }
        : result(at === 30 ? "pith show p123456789012345" : `./job ${at}`, prose(at, 100));
    const added = [...thought, { role: "assistant", chars: 300 }, next];
    items.push(...added);
    const edit = await followed.add(added);
    const { edits, report } = await whole.editHistory(items, options);
    expect([edit.edits, edit.report]).toEqual([edits, { ...report, conversation: undefined }]);
    expect(edit.report.fetchedTokens > 0).toBe(at >= 30);
    batches = edit.report.batches;
  }
  expect(batches).toBeGreaterThan(0);
});
