import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { CommandFixture, CommandStep } from "@pith/fixture-schema";
import { commandFixtureSchema, parseWith } from "@pith/fixture-schema/zod";
import type { JSONPath } from "jsonc-parser";
import { PLATFORM } from "../data/manifest.js";
import { parseExactly } from "../exact-json.js";
import type { Case, FixtureFile, FixtureKind } from "../kind.js";
import { isManifest, manifestCases } from "./manifest.js";
import { rewriteJson } from "./rewrite.js";
import { runStep, writeFiles } from "./run-step.js";
import { inSandbox } from "./sandbox.js";

interface PlacedStep {
  step: CommandStep;
  /** Where it stands in the file. */
  place: JSONPath;
  /** Tells it from the other steps in a failure. */
  label?: string;
}

function snapshotsOf({ step: { expect = {} } }: PlacedStep): string[] {
  return [expect.stdout, expect.stderr, ...Object.values(expect.files ?? {})].flatMap((check) =>
    typeof check === "object" && "snapshot" in check ? (check.snapshot ?? []) : [],
  );
}

function listed(test: CommandFixture, key: "setup" | "steps", place: JSONPath): PlacedStep[] {
  return (test[key] ?? []).map((step, at) => ({
    step,
    place: [...place, key, at],
    label: `${key === "setup" ? key : "step"} ${at + 1} (${[step.command ?? step.exec, ...(step.args ?? [])].join(" ")})`,
  }));
}

function caseOf(file: FixtureFile, shared: CommandFixture, own: CommandFixture, place: JSONPath): Case {
  const test = { ...shared, ...own };
  const tested = own.steps ? listed(own, "steps", place) : [{ step: { ...own, files: undefined }, place }];
  const steps: PlacedStep[] = [...listed(shared, "setup", []), ...listed(own, "setup", place), ...tested];
  const unchecked = tested.every(({ step }) => Object.keys(step.expect ?? {}).length === 0) ? tested : [];
  const inputs = [shared.copy, own.copy].flatMap((copy) => (copy ? resolve(dirname(file.path), copy) : []));
  const dataFolder = test.name ?? basename(file.path).replace(/(\.(command|fixture))?\.json$/i, "");
  const elsewhere = test.platforms && !test.platforms.includes(PLATFORM);
  return {
    name: test.name,
    skip: test.skip ?? (elsewhere ? `only for ${test.platforms?.join(", ")}` : undefined),
    timeoutMs: test.timeoutMs,
    snapshots: steps.flatMap(snapshotsOf),
    dataFolder,
    inputs,
    run: (context) =>
      inSandbox(file, dataFolder, async (sandbox) => {
        for (const folder of inputs) sandbox.copy(folder);
        writeFiles({ ...shared.files, ...own.files }, sandbox);
        for (const { step, place, label } of steps) {
          const env = { ...shared.env, ...own.env, ...step.env };
          const redact = { ...shared.redact, ...own.redact, ...step.redact };
          const rewrite = (keys: string[], value: unknown): void => rewriteJson(file.path, [...place, ...keys], value);
          const updating = { rewrite, isNew: unchecked.some((one) => one.step === step) };
          await runStep({ ...step, env, redact }, sandbox, context, context.update ? updating : undefined).catch(
            (error: Error) => {
              if (label) error.message = `${label}: ${error.message}`;
              throw error;
            },
          );
        }
      }),
  };
}

export const kind: FixtureKind = {
  load(file) {
    const content = parseExactly(readFileSync(file.path, "utf8"), file.source);
    if (isManifest(file.content)) return manifestCases(content, file);
    const { cases, ...top } = parseWith(commandFixtureSchema, content, file.source);
    return cases?.map((own, at) => caseOf(file, top, own, ["cases", at])) ?? [caseOf(file, {}, top, [])];
  },
};
