/** What a user's reducer is given to mark. It reaches one plan, and nothing once the reducer has returned. */
import { type Draft, PlanError, type ReduceContext, type Reducer, type StretchReducer } from "@pith/reducer-core";

/** What folded lines are called, in the plural. */
export type OwnLabel = string | { text: string; by?: unknown };

/** Lines count from 0, and `to` is excluded. */
export interface OwnDraft {
  readonly lines: { readonly count: number; get(line: number): string };
  readonly context: Pick<ReduceContext, "commands" | "exitCode" | "budget" | "intent">;
  fold(line: number, label: OwnLabel): void;
  /** Folds several lines as one thing. */
  foldRecord(from: number, to: number, label: OwnLabel): void;
  /** Shows a line in fewer words. */
  rewrite(line: number, text: string): void;
}

export interface OwnReducer {
  id: string;
  /** Groups reducers in reports. Default: the id. */
  family?: string;
  /** Has to be done when it returns, so it cannot be `async`. */
  apply(draft: OwnDraft): void;
}

/** Makes a row of the core's table. `onRewrite` hears of each line whose words the reducer changes. */
export function rowOf(own: OwnReducer, onRewrite: () => void): Reducer {
  const by = { id: own.id, family: own.family ?? own.id };
  const labels = new Map<string, { text: string; by: typeof by }>();
  const labelOf = (label: OwnLabel): { text: string; by: typeof by } => {
    const text = typeof label === "string" ? label : label?.text;
    if (typeof text !== "string") throw new PlanError("A reducer folded lines without a label");
    return labels.get(text) ?? labels.set(text, { text, by }).get(text)!;
  };
  const apply = (whole: Draft): void => {
    const { lines, context } = whole;
    const { commands, exitCode, budget, intent } = context;
    let draft: Draft | undefined = whole;
    const at = (from: number, to = from + 1): Draft | undefined => {
      if (draft && !(Number.isInteger(from) && Number.isInteger(to) && from >= 0 && to <= lines.count))
        throw new PlanError("A reducer marked a line that the output does not have");
      return draft;
    };
    try {
      const result: unknown = own.apply({
        lines: { count: lines.count, get: (line) => lines.get(line) },
        context: { commands: commands.map((argv) => [...argv]), exitCode, budget, intent },
        fold: (line, label) => at(line)?.fold(line, labelOf(label)),
        foldRecord: (from, to, label) => at(from, to)?.foldRecord(from, to, labelOf(label)),
        rewrite(line, text) {
          at(line)?.rewrite(line, `${text}`);
          if (draft) onRewrite();
        },
      });
      refusePromise(result);
    } finally {
      draft = undefined;
    }
  };
  return { ...by, needs: 0, apply };
}

/** The same reducer, but that it fails if it answers with a promise. */
export function stretchRowOf(own: StretchReducer): StretchReducer {
  return {
    id: own.id,
    opens: (lines, line) => refusePromise(own.opens(lines, line)),
    reduce: (lines, from, context) => refusePromise(own.reduce(lines, from, context)),
  };
}

function refusePromise<Result>(result: Result): Result {
  if (typeof (result as Partial<Promise<unknown>> | undefined)?.then !== "function") return result;
  // Nobody waits for it, and a rejection would end the process.
  Promise.resolve(result).catch(() => {});
  throw new PlanError("A reducer returned a promise, and has to be done when it returns");
}
