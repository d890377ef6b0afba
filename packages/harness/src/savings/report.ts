import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { type CaseScore, parseJson, type SavingsCase, type SavingsReport } from "@pith/fixture-schema";
import { parseWith, savingsCaseSchema } from "@pith/fixture-schema/zod";
import pLimit from "p-limit";
import { displayPath } from "../config.js";
import { discover } from "../discover.js";
import { HarnessError } from "../errors.js";
import { scoreCase, totalsOf } from "./score.js";
import { pithSubject, type Subject, type View } from "./subjects.js";

const CASE_FILE = /\.case\.json$/i;

export interface ScoredCase {
  labelled: SavingsCase;
  view: View;
  score: CaseScore;
}

export interface ReportOptions {
  cwd?: string;
  /** Default: Pith. */
  subject?: Subject;
  /** Called as each case is done, in no fixed order. */
  onCase?(scored: ScoredCase, done: number, total: number): void;
}

/** Scores a compactor on every `*.case.json` under the paths. */
export async function savingsReport(paths: readonly string[], options: ReportOptions = {}): Promise<SavingsReport> {
  const { cwd = process.cwd(), subject = pithSubject(), onCase } = options;
  const files = discover(paths, cwd).files.flatMap(({ path }) => (CASE_FILE.test(path) ? [path] : []));
  if (files.length === 0) throw new HarnessError("no-cases", `no *.case.json in ${paths.join(", ")}`);
  const short = (path: string): string => basename(path).replace(CASE_FILE, "");
  const shortNamesDiffer = new Set(files.map(short)).size === files.length;

  const limit = pLimit(availableParallelism());
  let done = 0;
  const score = async (path: string): Promise<CaseScore> => {
    const source = displayPath(path, cwd);
    const labelled = parseWith(savingsCaseSchema, parseJson(readFileSync(path, "utf8"), source), source);
    const view = await subject.view(labelled.input).catch((error) => {
      throw typeof error?.code === "string" ? new HarnessError(error.code, `${source}: ${error.message}`) : error;
    });
    const score = scoreCase(shortNamesDiffer ? short(path) : source.replace(CASE_FILE, ""), labelled, view.text);
    done++;
    onCase?.({ labelled, view, score }, done, files.length);
    return score;
  };
  const cases = await Promise.all(files.map((path) => limit(score, path))).finally(() => limit.clearQueue());

  const categories = [...new Set(cases.map(({ category }) => category))].sort().map((name) => ({
    name,
    ...totalsOf(cases.filter(({ category }) => category === name)),
  }));
  return { version: 1, compactor: subject.name, total: totalsOf(cases), categories, cases };
}
