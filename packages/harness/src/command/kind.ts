import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { CommandFixture, CommandStep } from "@pith/fixture-schema";
import { commandFixtureSchema, parseWith } from "@pith/fixture-schema/zod";
import { PLATFORM } from "../data/manifest.js";
import { stageDataFolder } from "../data/stage.js";
import { parseExactly } from "../exact-json.js";
import type { Case, FixtureFile, FixtureKind } from "../kind.js";
import { runStep, writeFiles } from "./run-step.js";
import { Sandbox } from "./sandbox.js";

function snapshotsOf({ expect = {} }: CommandStep): string[] {
  return [expect.stdout, expect.stderr, ...Object.values(expect.files ?? {})].flatMap((check) =>
    typeof check === "object" && "snapshot" in check ? (check.snapshot ?? []) : [],
  );
}

function caseOf(test: CommandFixture, file: FixtureFile): Case {
  const steps: CommandStep[] = test.steps ?? [{ ...test, files: undefined }];
  const dataFolder = test.name ?? basename(file.path).replace(/(\.(command|fixture))?\.json$/i, "");
  const elsewhere = test.platforms && !test.platforms.includes(PLATFORM);
  return {
    name: test.name,
    skip: test.skip ?? (elsewhere ? `only for ${test.platforms?.join(", ")}` : undefined),
    timeoutMs: test.timeoutMs,
    snapshots: steps.flatMap(snapshotsOf),
    dataFolder,
    async run(context) {
      const sandbox = new Sandbox(file);
      try {
        stageDataFolder(file.config, dataFolder, sandbox.data);
        writeFiles(test.files, sandbox);
        for (const [at, step] of steps.entries()) {
          await runStep({ ...step, env: { ...test.env, ...step.env } }, sandbox, context).catch((error: Error) => {
            const words = [step.command ?? step.exec, ...(step.args ?? [])].join(" ");
            if (test.steps) error.message = `step ${at + 1} (${words}): ${error.message}`;
            throw error;
          });
        }
      } finally {
        await sandbox.dispose();
      }
    },
  };
}

export const kind: FixtureKind = {
  load(file) {
    const content = parseExactly(readFileSync(file.path, "utf8"), file.source);
    const { cases, ...shared } = parseWith(commandFixtureSchema, content, file.source);
    if (!cases) return [caseOf(shared, file)];
    return cases.map((own) =>
      caseOf({ ...shared, ...own, env: { ...shared.env, ...own.env }, files: { ...shared.files, ...own.files } }, file),
    );
  },
};
