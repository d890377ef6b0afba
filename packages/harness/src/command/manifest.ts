/** wavepeek's command manifests. A row is one step; what a step cannot say of its output is checked afterwards. */
import { isDeepStrictEqual } from "node:util";
import type { CommandManifest, CommandStep } from "@pith/fixture-schema";
import { commandManifestSchema, parseWith } from "@pith/fixture-schema/zod";
import { stringify } from "lossless-json";
import { mismatch } from "../errors.js";
import { parseExactly } from "../exact-json.js";
import type { Case, FixtureFile } from "../kind.js";
import { escapePlaceholders } from "./placeholders.js";
import type { Outcome } from "./run-program.js";
import { failure, runStep } from "./run-step.js";
import { inSandbox } from "./sandbox.js";

type Row = CommandManifest["cases"][number];

export function isManifest({ cases }: Record<string, unknown>): boolean {
  return Array.isArray(cases) && cases.some((row) => "exit_code" in Object(row));
}

export function manifestCases(content: unknown, file: FixtureFile): Case[] {
  return parseWith(commandManifestSchema, content, file.source).cases.map((row) => {
    const [stdout, stderr] = [row.stdout_snapshot, row.stderr_snapshot].map((name) =>
      name ? { snapshot: `${row.command}_cli__${name}` } : undefined,
    );
    const json = row.output_mode === "json";
    const step: CommandStep = {
      command: escapePlaceholders(row.command),
      args: row.args?.map(escapePlaceholders),
      expect: {
        exitCode: row.exit_code,
        stdout: json ? { json: "{{*}}" } : (stdout ?? (row.stderr_prefix === undefined ? undefined : "")),
        stderr: stderr ?? (json ? "" : undefined),
      },
    };
    return {
      name: row.name,
      dataFolder: row.name,
      snapshots: [stdout, stderr].flatMap((check) => check?.snapshot ?? []),
      run: (context) => inSandbox(file, row.name, async (sandbox) => check(row, await runStep(step, sandbox, context))),
    };
  });
}

function check(row: Row, outcome: Outcome): void {
  const stderr = outcome.stderr.toString();
  if (!stderr.startsWith(row.stderr_prefix ?? "")) {
    throw failure("mismatch", `stderr does not start with ${JSON.stringify(row.stderr_prefix)}`, outcome);
  }
  if (!row.output_mode) return;
  const expected = {
    ...(row.output_mode === "json" && { command: row.command, data: row.expected_data }),
    warnings: row.expected_warnings ?? [],
    diagnostics: row.expected_diagnostics ?? [],
  };
  const said = row.output_mode === "json" ? (parseExactly(outcome.stdout.toString()) as object) : warningsIn(stderr);
  const all: Record<string, unknown> = { warnings: [], diagnostics: [], ...said };
  for (const [key, value] of Object.entries(expected)) {
    if (isDeepStrictEqual(value, all[key])) continue;
    throw mismatch(`"${key}" differs`, `${stringify(value, null, 2)}\n`, `${stringify(all[key], null, 2)}\n`);
  }
}

/** Earlier manifests list `warning: TEXT`, and later ones `warning[CODE]: TEXT`. */
function warningsIn(stderr: string): object {
  const lines = [...stderr.matchAll(/^warning(?:\[(.+?)\])?: (.*)$/gm)];
  return {
    warnings: lines.flatMap(([, code, message]) => (code ? [] : message)),
    diagnostics: lines.flatMap(([, code, message]) => (code ? { kind: "warning", code, message } : [])),
  };
}
