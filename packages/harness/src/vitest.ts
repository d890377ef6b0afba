import { test } from "vitest";
import { HarnessError } from "./errors.js";
import { type Selection, select } from "./run-fixtures.js";
import { execute, type TestOptions } from "./run-test.js";

export interface RegisterOptions extends Selection, Omit<TestOptions, "signal"> {}

/** Registers each case under the paths as a vitest test. Await it at the top of a test file. */
export async function registerFixtures(
  paths: string | readonly string[],
  options: RegisterOptions = {},
): Promise<void> {
  const tests = await select([paths].flat(), options);
  if (tests.every((one) => one.case.skip)) {
    test("fixtures", () => Promise.reject(new HarnessError("nothing-ran", "No case ran.")));
  }
  for (const one of tests) {
    // The harness keeps the deadline itself, because it has processes to end.
    test(one.name, { timeout: 0 }, async ({ signal, skip }) => {
      if (one.case.skip) skip(one.case.skip);
      await execute(one, { ...options, signal }).catch((error: unknown) => {
        if (error instanceof HarnessError && error.diff) error.message += `\n${error.diff}`;
        throw error;
      });
    });
  }
}
