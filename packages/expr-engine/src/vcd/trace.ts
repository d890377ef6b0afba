import type { Sample } from "../host.js";
import type { ExprType } from "../types.js";

/** All that is kept of a signal: its value as written, and the one before. Nothing looks further back. */
export class Trace {
  private current: string | undefined;
  private earlier: string | undefined;
  /** Which timestamp of the dump, counted from 0, `current` was written at. */
  private step = -1;

  constructor(readonly isEvent: boolean) {}

  set(value: string, step: number): void {
    if (step !== this.step) this.earlier = this.current;
    this.current = value;
    this.step = step;
  }

  changedAt(step: number): boolean {
    return this.step === step;
  }

  sample(type: ExprType, step: number): Sample {
    const value = step >= this.step ? this.current : this.earlier;
    return value === undefined ? undefined : decode(value, type);
  }
}

/** `value` is as in the dump: `1`, `b10x`, `r2.5` or `sidle`. */
function decode(value: string, { width }: ExprType): Sample {
  if (value === "0") return 0;
  if (value === "1") return 1;
  const letter = value[0]!.toLowerCase();
  // Writers give NaN for a real while dumping is off.
  if (letter === "r") return /nan/i.test(value) ? undefined : Number(value.slice(1));
  if (letter === "s") return unescapeString(value.slice(1));

  const digits = letter === "b" ? value.slice(1) : value;
  if (digits.length <= Math.min(width, 32) && /^[01]+$/.test(digits)) return Number.parseInt(digits, 2);
  // Leading bits may be left out: an x or a z stands for more of itself, a 0 or a 1 for zeros.
  return { bits: digits.padStart(width, digits[0] === "1" ? "0" : digits[0]) };
}

/** Blanks and other awkward bytes are written as octal escapes. */
function unescapeString(text: string): string {
  return text.replace(/(?:\\[0-7]{3})+|\\(.)/g, (run, letter?: string) => {
    if (letter) return { n: "\n", r: "\r", t: "\t" }[letter] ?? letter;
    const octals = run.split("\\").slice(1);
    return new TextDecoder().decode(Uint8Array.from(octals, (octal) => Number.parseInt(octal, 8)));
  });
}
