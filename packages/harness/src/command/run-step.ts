import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { CommandStep } from "@pith/fixture-schema";
import { execVector } from "../data/manifest.js";
import { HarnessError } from "../errors.js";
import type { CaseContext } from "../kind.js";
import { type Checking, checkOutput, excerpt } from "./check-output.js";
import { bytesOf } from "./content.js";
import { escapeRegExp, fill, find } from "./placeholders.js";
import { type Outcome, outcomeOf } from "./run-program.js";
import type { Sandbox } from "./sandbox.js";

export function writeFiles(files: CommandStep["files"], sandbox: Sandbox): void {
  const { values } = sandbox;
  for (const [name, content] of Object.entries(files ?? {})) {
    const path = resolve(sandbox.cwd, fill(name, values));
    const bytes = bytesOf(content, values);
    sandbox.claim(path, () => bytes);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes, { mode: bytes.subarray(0, 2).toString() === "#!" ? 0o755 : 0o644 });
  }
}

function invocation(step: CommandStep, sandbox: Sandbox): { argv: string[]; cwd: string } {
  const args = (step.args ?? []).map((arg) => fill(arg, sandbox.values));
  if (step.exec !== undefined) {
    const vector = execVector(sandbox.data, step.exec, sandbox.file.config);
    return { argv: [...vector, ...args], cwd: resolve(sandbox.data, step.exec) };
  }
  const cwd = resolve(sandbox.cwd, fill(step.cwd ?? ".", sandbox.values));
  mkdirSync(cwd, { recursive: true });
  return { argv: [...sandbox.program(fill(step.command!, sandbox.values)), ...args], cwd };
}

export function failure(code: string, problem: string, { stdout, stderr }: Outcome): HarnessError {
  const streams = [excerpt("stdout", stdout.toString()), excerpt("stderr", stderr.toString())];
  return new HarnessError(code, [problem, ...streams].join("\n"));
}

export function checkExit(outcome: Outcome, expected: number | "nonzero" = 0): void {
  const { exit } = outcome;
  if (typeof exit === "string") throw failure("exit-code", `ended by ${exit}, expected exit code ${expected}`, outcome);
  if (expected === "nonzero" ? exit === 0 : exit !== expected) {
    throw failure("exit-code", `exit code ${exit}, expected ${expected}`, outcome);
  }
}

/** How `--update` changes a step. */
export interface Updating {
  rewrite: NonNullable<Checking["rewrite"]>;
  /** Its case expects nothing yet, so its exit code and both streams are written down. */
  isNew: boolean;
}

/** Runs one command, takes its captures, and checks what is expected of it. */
export async function runStep(
  step: CommandStep,
  sandbox: Sandbox,
  context: CaseContext,
  updating?: Updating,
): Promise<Outcome> {
  const { values } = sandbox;
  context.signal.throwIfAborted();
  writeFiles(step.files, sandbox);
  const { argv, cwd } = invocation(step, sandbox);
  const stdin = bytesOf(step.stdin ?? "", values);
  const outcome = await outcomeOf(sandbox.start(argv, cwd, step.env ?? {}), stdin, context.signal);

  const { exit } = outcome;
  const blank: CommandStep["expect"] =
    updating?.isNew && typeof exit === "number" ? { exitCode: exit, stdout: "", stderr: "" } : undefined;
  const { exitCode, files = {}, ...streams } = blank ?? step.expect ?? {};
  checkExit(outcome, exitCode);
  const captures = new Map<string, RegExp>();
  for (const [name, source] of Object.entries(step.capture ?? {})) {
    const pattern = new RegExp(fill(source, values, escapeRegExp), "m");
    const match = find(pattern, outcome.stdout.toString()) ?? find(pattern, outcome.stderr.toString());
    if (!match) throw failure("capture", `capture "${name}" found no /${source}/`, outcome);
    values.set(name, match[1] ?? match[0]);
    captures.set(name, pattern);
  }
  const redact = { ...sandbox.file.config.redact, ...step.redact };
  const at = (...place: string[]): Checking => ({
    values,
    captures,
    redact,
    context,
    rewrite: updating && ((keys, value) => updating.rewrite(["expect", ...place, ...keys], value)),
  });
  if (blank) updating?.rewrite(["expect"], blank);
  for (const name of ["stdout", "stderr"] as const) {
    if (streams[name] !== undefined) checkOutput(name, outcome[name], streams[name], at(name));
  }
  for (const [name, expected] of Object.entries(files)) {
    const path = resolve(sandbox.cwd, fill(name, values));
    if (existsSync(path) !== (expected !== false)) {
      throw new HarnessError("mismatch", `file ${name} ${expected === false ? "must not exist" : "is missing"}`);
    }
    if (typeof expected !== "boolean") checkOutput(`file ${name}`, readFileSync(path), expected, at("files", name));
  }
  return outcome;
}
