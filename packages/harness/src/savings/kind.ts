import { parseWith, savingsCaseSchema } from "@pith/fixture-schema/zod";
import { HarnessError } from "../errors.js";
import type { FixtureKind } from "../kind.js";
import { describeFaults, scoreCase } from "./score.js";
import { pithSubject } from "./subjects.js";

const pith = pithSubject();

/** A labelled case as a test: Pith's view must be complete, and no larger than the original. */
export const kind: FixtureKind = {
  load({ content, source }) {
    const labelled = parseWith(savingsCaseSchema, content, source);
    return [
      {
        async run({ metric }) {
          const score = scoreCase(source, labelled, (await pith.view(labelled.input)).text);
          const { originalTokens, viewTokens } = score;
          metric("viewTokens", viewTokens);
          if (!score.complete) throw new HarnessError("incomplete", describeFaults(score).join("\n"));
          if (viewTokens > originalTokens) {
            throw new HarnessError("larger", `the view has ${viewTokens} tokens, the original ${originalTokens}`);
          }
        },
      },
    ];
  },
};
