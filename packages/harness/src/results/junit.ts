import type { CaseResult, RunResult } from "@pith/fixture-schema";
import { escapeHtml } from "@pith/router-policy/print";
import { tally } from "./tally.js";

const attribute = (text: string): string => `"${escapeHtml(text).replaceAll("\n", "&#10;")}"`;
const time = (durationMs: number): string => `time="${(durationMs / 1000).toFixed(3)}"`;

function counts({ cases, failed, skipped, durationMs }: RunResult): string {
  return `tests="${cases.length}" failures="${failed}" errors="0" skipped="${skipped}" ${time(durationMs)}`;
}

function testcase({ name, file, status, durationMs, reason, error }: CaseResult): string {
  const open = `    <testcase name=${attribute(name)} classname=${attribute(file)} file=${attribute(file)} ${time(durationMs)}`;
  if (status === "skipped") return `${open}><skipped message=${attribute(reason ?? "")}/></testcase>`;
  if (!error) return `${open}/>`;
  const details = escapeHtml([error.message, error.diff].filter(Boolean).join("\n"));
  return `${open}><failure type=${attribute(error.code)} message=${attribute(error.message)}>${details}</failure></testcase>`;
}

/** JUnit XML, with one suite for each kind. */
export function formatJunit(result: RunResult): string {
  const suites = [...new Set(result.cases.map(({ kind }) => kind))].flatMap((kind) => {
    const cases = result.cases.filter((one) => one.kind === kind);
    const durationMs = cases.reduce((sum, one) => sum + one.durationMs, 0);
    const open = `  <testsuite name=${attribute(kind)} ${counts(tally(cases, durationMs))}>`;
    return [open, ...cases.map(testcase), "  </testsuite>"];
  });
  const head = ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites name="pith-harness" ${counts(result)}>`];
  return [...head, ...suites, "</testsuites>", ""].join("\n");
}
