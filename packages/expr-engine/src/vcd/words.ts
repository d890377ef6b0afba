import { ExprError } from "../diagnostic.js";
import { limits } from "../limits.js";

/** A vector of the widest kind that can be evaluated, with room to spare. */
const LONGEST_WORD = 4 * limits.width;

/** The blank-separated words of a text that arrives in pieces. */
export class Words {
  private text = "";
  private at = 0;
  private line = 1;
  private ended = false;
  private readonly chunks: AsyncIterator<string> | Iterator<string>;

  constructor(chunks: AsyncIterable<string> | Iterable<string>) {
    this.chunks = Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  }

  /** The next word, unless `refill` is needed first. Waiting for each word would cost more than reading it. */
  take(): string | undefined {
    const { text } = this;
    let start = this.at;
    for (; start < text.length; start++) {
      const code = text.charCodeAt(start);
      if (code > 32) break;
      if (code === 10) this.line++;
    }
    let end = start;
    while (end < text.length && text.charCodeAt(end) > 32) end++;
    const whole = end > start && (end < text.length || this.ended);
    this.at = whole ? end : start;
    return whole ? text.slice(start, end) : undefined;
  }

  /** Whether `take` is worth trying again. */
  async refill(): Promise<boolean> {
    if (this.ended) return false;
    const rest = this.text.slice(this.at);
    if (rest.length > LONGEST_WORD) throw this.error("VCD-LIMIT", `a word is over ${LONGEST_WORD} characters`);
    const { done, value } = await this.chunks.next();
    this.ended = done === true;
    this.text = done ? rest : rest + value;
    this.at = 0;
    return true;
  }

  async next(): Promise<string | undefined> {
    for (;;) {
      const word = this.take();
      if (word !== undefined || !(await this.refill())) return word;
    }
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }

  error(code: string, problem: string): ExprError {
    return new ExprError(code, `line ${this.line}: ${problem}`);
  }
}
