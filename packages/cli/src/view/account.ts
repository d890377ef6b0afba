import { recordView } from "@pith/adapters/stats";
import type { Compaction, PassReason } from "@pith/router-policy";
import type { PithForResults } from "@pith/router-policy/setup";
import type { Io } from "../io.js";
import { warn } from "../warn.js";
import type { ViewFlags } from "./flags.js";

const REASONS: Record<PassReason, string> = {
  "profile-off": "the profile is off",
  small: "it is small",
  read: "it is a read, which stays exact",
  recovery: "it is Pith's own recovery output",
  "shell-policy": "the shell policy skips this command",
  when: "the condition in `when` does not hold",
  "already-compacted": "it is a view already",
  "already-retired": "it is a digest already",
  binary: "it is not text",
  "too-large": "it is too large",
  "no-saving": "a view would save too little",
  "cannot-fetch": "the model has no tool that could fetch",
  "store-failed": "the store could not keep the original",
  fault: "a reducer failed",
};

/** Records a view in the statistics, and says on standard error what the user asked or needs to know. */
export function account(pith: PithForResults, view: Pick<Compaction, "report" | "id">, flags: ViewFlags, io: Io): void {
  if (pith.stats && !flags["no-stats"]) recordView(pith.stats, "cli", view);
  if (pith.problem) warn(io, `output passes unchanged until this is fixed: ${pith.problem.message}`);
  for (const fault of view.report.passedOver ?? []) warn(io, `passed over ${fault}`);
  const { project, problem, options } = pith;
  // An agent is not told, since it could run the command itself.
  if (project && project.status !== "trusted" && (flags.explain || io.stderr.isTTY))
    warn(io, `${project.folder} is ${project.status} and not in use; see pith trust`);
  if (!flags.explain || problem) return;

  const { passed, family, applied, program, originalTokens, viewTokens } = view.report;
  if (passed) warn(io, `unchanged (${passed}): ${REASONS[passed]}`);
  else {
    warn(
      io,
      `${family}: about ${originalTokens} tokens to ${viewTokens}, by ${applied.join(", ") || "clean-up alone"}`,
    );
    warn(io, view.id ? `the original is ${view.id}` : "nothing was left out");
  }
  if (passed && passed !== "no-saving") return;
  const unused = [...(options.rules ?? []), ...(options.planners ?? [])].filter(({ id }) => !applied.includes(id));
  if (unused.length === 0) return;
  warn(io, `loaded, but folded nothing: ${unused.map(({ id }) => id).join(", ")}`);
  warn(
    io,
    program ? `the command's main program is ${program}` : "no command is known, so only the output can be recognised",
  );
}
