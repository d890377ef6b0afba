/**
 * One bash for all of a document's commands. It reads each from its standard input, runs it, and prints a mark that
 * tells where the output ends: a job in the background may keep the pipe open for as long as the document lasts.
 *
 * Reading and marking are commands too, and would show in `$?`, `$_`, `PIPESTATUS` and a trace. So those are noted
 * just after each of the document's commands, and put back just before the next.
 */
import { randomUUID } from "node:crypto";
import type { Program } from "@pith/router-policy/process";
import { abortedWith, cannotStart, MAX_OUTPUT_BYTES, type Outcome, tooMuchOutput } from "../command/run-program.js";
import type { Sandbox } from "../command/sandbox.js";
import { HarnessError } from "../errors.js";

/** Out of the way of the descriptors that people open, and closed while their commands run. */
const MARKS = 99;
/** More than a mark takes, with every option of the shell and the statuses of a long pipeline. */
const MARK_CHARS = 4096;

/**
 * `$1` is the mark. `eval` keeps a syntax error from ending the shell. Its line is the one that bash's messages name,
 * as in `bash: line 6: tool: command not found`, and documents may have pinned that.
 */
const LOOP = `exec 2>&1 ${MARKS}>&1
shopt -s expand_aliases
pith_mark=$1
set --
while pith_state=; IFS= builtin read -rd '' pith_command; do
  builtin eval "$pith_command"
  builtin printf '%s %s;' "$pith_mark" "\${pith_state:-$?}" >&${MARKS}
done`;
const NOTE = `pith_state="$? $SHELLOPTS \${PIPESTATUS[@]}" pith_last=$_; builtin set +xv`;
/** A command may end the shell, so a second one waits for it. */
const WAIT = `bash -c "$1" bash "$2"; printf '%s %s ended;' "$2" "$?"`;

/** The commands that bring back what `NOTE` saw. `&& :` keeps `set -e` from acting on a failure a second time. */
function restoring([status = "0", list = "", ...pipeline]: readonly string[]): string {
  const options = list.split(":");
  const last = options.includes("pipefail") ? (pipeline.findLast((code) => code !== "0") ?? "0") : pipeline.at(-1);
  // After `!` or `&`, the status is not the pipeline's.
  const exits = (last === status ? pipeline : [status]).map((code) => `(exit ${code})`).join(" | ");
  const tracing = options.filter((name) => name === "xtrace" || name === "verbose").map((name) => `set -o ${name}; `);
  return `${tracing.join("")}: "\${pith_last-}"; ${exits}${status === "0" ? "" : " && :"}`;
}

export class Terminal {
  readonly #mark = randomUUID();
  readonly #shell: Program;
  /** What has come since the last mark, a character for each byte. */
  #unread = "";
  #state: string[] = [];
  #onOutput: (piece: string) => void = () => {};

  constructor(sandbox: Sandbox) {
    this.#shell = sandbox.start(["bash", "-c", WAIT, "bash", LOOP, this.#mark], sandbox.cwd, {});
    const [output, complaints] = this.#shell.output;
    output!.setEncoding("latin1").on("data", (piece: string) => {
      if (this.#unread.length <= MAX_OUTPUT_BYTES) this.#unread += piece;
      this.#onOutput(piece);
    });
    complaints!.resume();
    this.#shell.child.stdin!.on("error", () => {});
  }

  get #hasEnded(): boolean {
    return this.#state[1] === "ended";
  }

  /** Runs a command with nothing on its standard input. Both of its streams come as `stdout`. */
  async run(command: string, signal: AbortSignal): Promise<Outcome> {
    if (this.#hasEnded) {
      const advice = "Put an exit, an exec, or what fails under set -e or set -u, in ( ) so that the shell outlives it";
      throw new HarnessError("shell-ended", `the command before this one ended the shell. ${advice}`);
    }
    const before = `{ ${restoring(this.#state)}; } 2>/dev/null`;
    this.#shell.child.stdin!.write(`{ ${before}; ${command}\n} </dev/null ${MARKS}>&-; { ${NOTE}; } 2>/dev/null\0`);
    const stdout = await this.#untilMark(signal);
    return { exit: Number(this.#state[0]), stdout, stderr: Buffer.alloc(0) };
  }

  /** Lets the shell end by itself, which runs its `trap … EXIT`. */
  async close(signal: AbortSignal): Promise<void> {
    if (this.#hasEnded) return;
    this.#shell.child.stdin!.end();
    await this.#untilMark(signal);
  }

  #untilMark(signal: AbortSignal): Promise<Buffer> {
    signal.throwIfAborted();
    const marked = new RegExp(`${this.#mark} ([^;]*);`);
    const { output, child, ended } = this.#shell;
    let [abort, lost] = [(): void => {}, (): void => {}];
    return new Promise<Buffer>((resolve, reject) => {
      // Only the end is searched, since searching all of a long output for each piece would be quadratic.
      let recent = "";
      this.#onOutput = (piece) => {
        if (this.#unread.length > MAX_OUTPUT_BYTES) return reject(tooMuchOutput());
        recent = recent.slice(-MARK_CHARS) + piece;
        if (!marked.test(recent)) return;
        const { 0: whole, 1: state, index } = marked.exec(this.#unread)!;
        resolve(Buffer.from(this.#unread.slice(0, index), "latin1"));
        this.#state = state!.split(" ");
        this.#unread = this.#unread.slice(index + whole.length);
        this.#onOutput = () => {};
      };
      abort = () => reject(abortedWith(signal, [Buffer.from(this.#unread, "latin1")]));
      lost = () => reject(new HarnessError("shell-ended", "the shell was killed"));
      if (output[0]!.closed) lost();
      signal.addEventListener("abort", abort);
      output[0]!.on("close", lost);
      ended.catch((error) => reject(cannotStart(child.spawnfile, error)));
      this.#onOutput(this.#unread);
    }).finally(() => {
      signal.removeEventListener("abort", abort);
      output[0]!.off("close", lost);
    });
  }
}
