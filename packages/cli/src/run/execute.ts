import type { Program } from "@pith/router-policy/process";
import type { Io } from "../io.js";
import { leaveRunning } from "./background.js";
import type { Installments } from "./installments.js";
import { type Outcome, supervise } from "./supervise.js";

/** How long after the command's end its children may still write, as a `tee` in a process substitution does. */
const LINGER_MS = 250;

/** Runs a command, with `descriptors` passed on. Both of its streams go to `output`, until Pith's reader has gone. */
export async function execute(argv: string[], descriptors: number[], io: Io, output: Installments): Promise<Outcome> {
  let notice: string | undefined;
  async function beside(program: Program): Promise<void> {
    const streams = program.output;
    const drained = Promise.all(
      streams.map((stream) => new Promise((resolve) => stream.on("error", () => {}).on("close", resolve))),
    );
    await program.read((chunk) => {
      output.add(chunk);
      if (io.stdout.closed) for (const stream of streams) stream.destroy();
    });
    output.stop();
    if (!(await settlesWithin(drained, LINGER_MS))) notice = leaveRunning(streams);
  }
  const onSignal = (): void => output.hurry();
  const outcome = await supervise(argv, io, { env: io.env, stdio: "joined", descriptors, beside, onSignal });
  return notice ? { ...outcome, notice: outcome.notice ? `${outcome.notice}; ${notice}` : notice } : outcome;
}

function settlesWithin(promise: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    // One more turn of the loop reads what is waiting in the pipe, however late a busy machine ran the timer.
    const timer = setTimeout(() => setImmediate(resolve, false), ms);
    promise.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}
