import { stripVTControlCharacters } from "node:util";
import type { Output } from "../io.js";

/** A command that ends sooner shows nothing. */
const EVERY_MS = 500;
const CLEAR_LINE = "\r\x1b[K";
/** Enough of the latest output to hold its last line. */
const TAIL_BYTES = 400;

/** Keeps one line at a terminal up to date with the time and the latest output, which may be a question. */
export class SignOfLife {
  readonly #terminal: Output;
  readonly #started = Date.now();
  #timer: NodeJS.Timeout | undefined;
  #tail = Buffer.alloc(0);
  #drawn = false;

  constructor(terminal: Output, env: Record<string, string | undefined>) {
    this.#terminal = terminal;
    if (terminal.isTTY && env.TERM !== "dumb") this.#timer = setInterval(() => this.#draw(), EVERY_MS);
  }

  saw(chunk: Buffer): void {
    if (this.#timer) this.#tail = Buffer.concat([this.#tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
  }

  stop(): void {
    clearInterval(this.#timer);
    if (this.#drawn) this.#terminal.write(CLEAR_LINE);
    this.#timer = undefined;
    this.#drawn = false;
  }

  #draw(): void {
    const lines = stripVTControlCharacters(this.#tail.toString())
      .trim()
      .split(/[\r\n]/);
    const latest = lines.at(-1)!.replace(/\p{Cc}/gu, " ");
    const seconds = Math.floor((Date.now() - this.#started) / 1000);
    // With wrapping off, a long line is cut at the edge and the next one still overwrites it.
    this.#terminal.write(`${CLEAR_LINE}\x1b[?7lpith: running for ${seconds}s  ${latest}\x1b[?7h`);
    this.#drawn = true;
  }
}
