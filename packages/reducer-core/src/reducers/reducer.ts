import type { Author, ReduceContext } from "../context.js";
import type { Draft } from "../plan/draft.js";
import type { Span } from "../plan/plan.js";
import type { Lines } from "../text/lines.js";

/** A row of the table of reducers. It looks at the lines that the rows above left open, and marks some of them. */
export interface Reducer extends Author {
  /** It runs only if an open line has one of these flags. With 0 it always runs, and no line is scanned for it. */
  needs: number;
  apply(draft: Draft): void;
}

/** Recognises one kind of content, anywhere in an output, and plans that stretch itself. */
export interface StretchReducer {
  /** Names it in reports. */
  id: string;
  /**
   * Whether a stretch may begin at this line. Called for most lines of every output, so it looks at a few characters
   * and no more.
   */
  opens(lines: Lines, line: number): boolean;
  /**
   * Gapless spans from `from` to the end of the stretch, which no other reducer then touches. To decline, it returns the
   * next line that is worth asking about, so that no line is scanned twice.
   */
  reduce(lines: Lines, from: number, context: ReduceContext): Span[] | number;
}

/** A built-in one may give a sticky pattern for the start of its first or second line. One search then rules out all of those. */
export type ContentReducer = Omit<StretchReducer, "opens"> & { opens: StretchReducer["opens"] | RegExp };
