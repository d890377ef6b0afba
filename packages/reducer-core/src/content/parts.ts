import type { Cut, Plan, Reshape } from "../plan/plan.js";
import type { Lines } from "../text/lines.js";

/** The characters of a mark besides its label. */
export const MARK_SIZE = 16;

/** Collects the parts of a reshape, and knows about how long they will be. */
export class Parts {
  size = 0;
  private readonly parts: Array<string | Cut> = [];
  private pending = "";

  constructor(private readonly lines: Lines) {}

  write(text: string): void {
    this.pending += text;
    this.size += text.length;
  }

  cut(label: string, start: number, end: number): void {
    this.parts.push(this.pending, { label, start, end });
    this.pending = "";
    this.size += label.length + MARK_SIZE;
  }

  /** Writes the plan of a text that lies inside these lines. `offsetOf` says where a cut of that text begins or ends here. */
  embed(inner: Lines, plan: Plan, offsetOf: (offset: number, isEnd: boolean) => number): void {
    const cut = ({ label, start, end }: Cut): void => this.cut(label, offsetOf(start, false), offsetOf(end, true));
    for (const span of plan) {
      if (span.kind === "show") this.write(inner.slice(span.from, span.to));
      else if (span.kind === "fold")
        cut({ label: span.label, start: inner.start(span.from), end: inner.start(span.to) });
      else for (const part of span.parts) typeof part === "string" ? this.write(part) : cut(part);
      if (!this.pending.endsWith("\n")) this.write("\n");
    }
  }

  /** Cuts whole lines and ends the mark's line. */
  cutLines(label: string, from: number, to: number): void {
    this.cut(label, this.lines.start(from), this.lines.start(to));
    this.write("\n");
  }

  /** What has been written, less the marks. */
  toString(): string {
    return this.parts.filter((part) => typeof part === "string").join("") + this.pending;
  }

  toSpan(from: number, to: number): Reshape {
    return { kind: "reshape", from, to, parts: [...this.parts, this.pending] };
  }
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
