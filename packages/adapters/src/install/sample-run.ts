/** Sends a made-up test run through an installed hook, as the host would, and fetches it back as the agent would. */
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseJson } from "@pith/fixture-schema";
import { type Env, type Sample, TIMEOUT_SECONDS } from "../hosts/host.js";
import { RELAY_VARIABLE } from "../hosts/stand-in.js";
import { fieldsOf } from "../json-value.js";
import { type Layout, layoutOf, type Target } from "./layout.js";

const FAILURE = "FAILED tests/test_sample.py::test_total - assert 41 == 42";

function testRun(exitCode: number): string {
  const passing = Array.from({ length: 120 }, (_, at) => `tests/test_sample.py::test_case_${at} PASSED [${at % 100}%]`);
  const end = exitCode ? [FAILURE, "==== 1 failed, 120 passed in 0.31s ===="] : ["==== 120 passed in 0.31s ===="];
  return ["==== test session starts ====", "collected 120 items", "", ...passing, "", ...end].join("\n");
}

/** The installed hook's shell line, and what its host would send it for a run of a command. */
export function hookSample(target: Target, sample: Sample): { command: string; payload: string } {
  const { host, command } = layoutOf(target);
  return { command, payload: JSON.stringify(host.payloadOf(sample)) };
}

/** What is wrong with the hook's handling of a run that ends in `exitCode`, if anything. */
export function runSample(
  layout: Layout,
  way: "hook" | "plugin",
  exitCode: number,
  { env, cwd }: { env: Env; cwd: string },
): string | undefined {
  const shell = (line: string, input = ""): SpawnSyncReturns<string> =>
    spawnSync("/bin/sh", ["-c", line], {
      input,
      cwd,
      env: { ...env, PITH_DOCTOR: "1", [RELAY_VARIABLE]: undefined },
      encoding: "utf8",
      timeout: TIMEOUT_SECONDS * 1000,
    });
  const scratch = mkdtempSync(join(tmpdir(), "pith-doctor-"));
  try {
    const output = testRun(exitCode);
    const payload = layout.host.payloadOf({ command: "pytest -v", output, exitCode, scratch });
    const hook =
      way === "plugin"
        ? shell(layout.serveCommand, `{"kind":"result"}\t${JSON.stringify(payload)}\n`)
        : shell(layout.bareCommand, JSON.stringify(payload));
    if (hook.signal) return `the hook gave no answer within ${TIMEOUT_SECONDS} seconds`;
    if (hook.status !== 0)
      return `${layout.word} cannot start Pith (exit code ${hook.status}), as when Pith or Node was moved; run pith install again`;
    if (/^(?:\{\}\n)?$/.test(hook.stdout)) return "the hook left it as it was";

    const view = String(layout.host.viewOf(fieldsOf(parseJson(hook.stdout, "the hook's reply"))));
    if (view.length >= output.length) return "the view is no shorter";
    if (exitCode && !(view.includes(FAILURE) && new RegExp(`code:? ${exitCode}>?$`, "im").test(view))) {
      return "the view lacks the failure or the exit code";
    }
    const fetch = /^\[to expand: (.+ show p\d+)/m.exec(view)?.[1];
    if (fetch && shell(fetch).stdout !== output)
      return `the footer's command, ${fetch}, does not give the original back`;
    return undefined;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
