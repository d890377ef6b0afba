import { Scan } from "../text/scan.js";

export const OPEN = 0;
/** Shown, and folded only for a hard limit. */
export const PINNED = 1;
export const FOLDED = 2;
/** Inside the spans of a stretch reducer. */
export const CLAIMED = 3;

/** Scanned lines, each with its state and its place among the records. */
export class MarkedLines extends Scan {
  readonly state: Int32Array = this.column();
  /** Once `findBorders` has run: the line that heads each line's record or -1, and one past the last line that each heads. */
  readonly parent: Int32Array = this.column();
  readonly end: Int32Array = this.column();
  /** How deep each line is as a heading. Only `findBorders` reads it. */
  readonly depths: Int32Array = this.column();

  isShown(line: number): boolean {
    return this.state[line]! <= PINNED;
  }
}
