import { goldenFixtureSchema, parseWith } from "@pith/fixture-schema/zod";
import type { FixtureKind } from "../kind.js";
import { checkGolden, viewer } from "./check-golden.js";

const viewOf = viewer();

export const kind: FixtureKind = {
  load(file) {
    const fixture = parseWith(goldenFixtureSchema, file.content, file.source);
    return [
      { skip: fixture.skip, run: async ({ update }) => checkGolden(fixture, await viewOf(fixture), file, update) },
    ];
  },
};
