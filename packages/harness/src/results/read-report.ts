import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type CaseResult, parseJson, type RunResult, type VitestReport } from "@pith/fixture-schema";
import { parseWith, runResultSchema, vitestReportSchema } from "@pith/fixture-schema/zod";
import { displayPath } from "../config.js";
import { tally } from "./tally.js";

function brokenSuite(file: string, message: string): CaseResult {
  return { name: file, file, kind: "suite", status: "failed", durationMs: 0, error: { code: "broken-suite", message } };
}

function casesOf(suite: VitestReport["testResults"][number], cwd: string): CaseResult[] {
  const file = displayPath(resolve(cwd, suite.name), cwd);
  const cases = suite.assertionResults.map(({ fullName, status, duration, failureMessages }): CaseResult => {
    const test = { name: `${file} > ${fullName}`, file, kind: "vitest", durationMs: Math.max(0, duration ?? 0) };
    if (status === "passed") return { ...test, status };
    if (status !== "failed") return { ...test, status: "skipped" };
    return { ...test, status, error: { code: "error", message: failureMessages?.join("\n") ?? "" } };
  });
  // A file that cannot be imported, or whose hook throws, fails with no failed test.
  const unexplained = suite.status === "failed" && !cases.some(({ status }) => status === "failed");
  return unexplained ? [...cases, brokenSuite(file, suite.message || "failed outside its tests")] : cases;
}

function parseReport(path: string, cwd: string): RunResult {
  const value = parseJson(readFileSync(resolve(cwd, path), "utf8"), path);
  if (!("testResults" in Object(value))) return parseWith(runResultSchema, value, path);
  const { success, testResults } = parseWith(vitestReportSchema, value, path);
  const cases = testResults.flatMap((suite) => casesOf(suite, cwd));
  if (!success && !cases.some(({ status }) => status === "failed")) cases.push(brokenSuite(path, "the run failed"));
  const durationMs = testResults.reduce((sum, suite) => sum + Math.max(0, suite.endTime - suite.startTime), 0);
  return tally(cases, durationMs);
}

/** Reads the JSON of a harness, vitest or jest run. A suite that left no report, or ran nothing, is one failed case. */
export function readReport(path: string, cwd: string): RunResult {
  try {
    const result = parseReport(path, cwd);
    return result.cases.length ? result : tally([brokenSuite(path, "no case ran")], result.durationMs);
  } catch (error) {
    return tally([brokenSuite(path, (error as Error).message)], 0);
  }
}
