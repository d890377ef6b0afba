/** Asks the router how to send a request, and how to send it again if the provider refuses it. */
import type { Usage } from "@pith/fixture-schema";
import type {
  Compaction,
  Compactor,
  HistoryEdit,
  HistoryOptions,
  HistoryReport,
  RequestBill,
  Settings,
} from "@pith/router-policy";
import { History } from "./history.js";
import type { Change } from "./node.js";
import { type Notes, unrecordedIn } from "./notes.js";
import { refusalOf } from "./refusal.js";
import { type ModelRequest, namesOf } from "./request.js";

/** What Pith did to one request. */
export interface RequestReport extends HistoryReport {
  /** Absent if the reply gave no usage. */
  bill?: RequestBill;
}

export interface EditorOptions extends Pick<HistoryOptions, "origin"> {
  compactor: Pick<Compactor, "editHistory">;
  /** Called once for each result, in the request that first brings it. */
  onResult?: (view: Compaction) => void;
  /** Called for each request that the provider accepts and bills, once its reply has ended. */
  onRequest?: (report: RequestReport) => void;
  /** Tools whose results are left alone. */
  exact?: readonly string[];
  notes?: Notes;
}

/** How the model is to fetch, by the tools that a request offers it. Nothing if it cannot. */
export type RecoveryFor = (hasTool: (name: string) => boolean) => Settings["recovery"];

/** What only the one who sends a request knows of it. */
export interface Sending extends Pick<HistoryOptions, "cannotResend" | "until" | "scope" | "mayFetch"> {
  recoveryFor?: RecoveryFor | undefined;
  /** How many requests have gone without Pith, with their new results as they came. */
  missed?: number | undefined;
}

/** One way to send a request. */
export interface Attempt {
  edit: Pick<HistoryEdit, "ids" | "newIds" | "recovery">;
  changes: readonly Change[];
  /** Of the history that the model reads. */
  report: HistoryReport;
  /** To be told the provider's status, and the message of a refusal. May give the attempt to make in its place. */
  settle(status: number, message?: string): Promise<Attempt | undefined>;
  /** To be told when the reply has ended, with what it says that the request cost. Only the first time counts. */
  count(usage: Usage | undefined): Promise<void>;
  /** Makes the conversation's later requests like this attempt, for a host that cannot send it itself. */
  adopt(): Promise<void>;
}

export type Editor = (request: ModelRequest, sending?: Sending) => Promise<Attempt>;

/** A shell, or a tool that finds one, by any word of its declaration. */
const MAY_RUN = /bash|shell|terminal|exec|command|cmd|tool_search/i;

export function createEditor({ compactor, onResult, onRequest, exact, notes, origin }: EditorOptions): Editor {
  return async (request, { recoveryFor, missed = 0, ...sending } = {}) => {
    const { tools, isLongCache } = request;
    const history = new History(request, exact);
    const names = tools.flatMap(namesOf);
    const recovery = recoveryFor?.((name) => names.includes(name));
    const isTrial = request.isCount || request.isPartial;
    const first = await compactor.editHistory(history.items, {
      ...sending,
      origin,
      model: request.model,
      cachesForAnHour: isLongCache,
      preambleChars: request.preambleChars,
      instructions: request.instructions,
      bindsReasoning: request.isClaudes && !/claude/i.test(request.model ?? "") ? true : undefined,
      recovery,
      tools: recoveryFor ? undefined : names,
      // A request that declares no tools says nothing of what its model can do.
      canFetch: recoveryFor
        ? recovery !== undefined
        : tools.length === 0 || tools.some((tool) => MAY_RUN.test(tool.json())),
      canMark: request.mark !== undefined,
      dropsResults: request.dropsResults,
      isTrial,
      unrecorded(requests, hasJournal) {
        // A longer gap means that the host has rewritten old text.
        if (requests <= missed) return { exactItems: Infinity };
        return notes && !hasJournal ? unrecordedIn(notes, request.messages, history) : undefined;
      },
    });
    for (const view of request.isCount ? [] : first.fresh) if (view.report.originalTokens > 0) onResult?.(view);

    function attemptOf(edit: HistoryEdit): Attempt {
      const { markAfter, report } = edit;
      const changes = history.changesOf(edit);
      const mark =
        markAfter !== undefined && request.mark?.(history.starts.findLastIndex((start) => start <= markAfter));
      if (mark) changes.push(mark);
      let [isAccepted, isCounted] = [false, request.isCount];
      return {
        changes,
        edit,
        report,
        async settle(status, message) {
          if (status < 300 && !request.isCount) {
            isAccepted = true;
            await edit.accepted();
          }
          const refusal = refusalOf(status, message, (named) => history.itemsOf(named));
          const next = refusal && (await edit.refused(refusal));
          return next && attemptOf(next);
        },
        async count(given) {
          if (isCounted || !(given || isAccepted)) return;
          isCounted = true;
          // Only Anthropic's counts tell the two lifetimes apart.
          const isLong = given && isLongCache && given.cacheWriteLong === undefined;
          const usage = isLong ? { ...given, cacheWrite: 0, cacheWriteLong: given.cacheWrite } : given;
          const recording = usage && edit.accepted(usage);
          try {
            onRequest?.(usage ? { ...report, bill: edit.billOf(usage) } : report);
          } catch {
            // The reply is on its way by now, and nobody is left to catch a listener's fault.
          }
          await recording;
        },
        adopt: () => edit.accepted(),
      };
    }
    return attemptOf(first);
  };
}
