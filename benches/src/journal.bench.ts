/**
 * What a request of 20 MB costs whose conversation has a journal, beside `JSON.parse` of its text: in a new process, and
 * as the 3,000th request in one that has seen the others. Each process is this file again, and is timed from the bytes
 * that it gets to those that it would send.
 */
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createKit } from "@pith/adapters/kit";
import { DiskStore } from "@pith/ccr-cache";
import { originalOf } from "@pith/router-policy";
import { corpusInputs } from "./inputs.js";
import { recordFigures } from "./ledger.js";

const REQUESTS = 3000;
const BYTES = 20e6;
const REPLIES_A_TURN = 20;
const RUNS = 7;
/** The process that has seen the others gets the last so many, which is enough to be warm. */
const WARM_REQUESTS = 30;

/** The messages of each step, as JSON. Two results in three are reads, and all are real outputs. */
function stepsOf(): string[] {
  const inputs = corpusInputs().filter((input) => originalOf(input).length > 2000);
  return Array.from({ length: REQUESTS }, (_, at) => {
    const thinking = { type: "thinking", thinking: "", signature: `${at}`.padEnd(800, "A") };
    const said = { type: "text", text: `Now for part ${at} of the work.` };
    const input = inputs[at % inputs.length]!;
    const [name, args] =
      at % 3 ? ["Read", { file_path: `/app/src/part${at}.ts` }] : ["Bash", { command: input.command }];
    const call = { type: "tool_use", id: `toolu_${at}`, name, input: args };
    const content = `${at}\n${originalOf(input)}`.slice(0, (1.06 * BYTES) / REQUESTS - 800);
    const isLast = at % REPLIES_A_TURN === REPLIES_A_TURN / 2;
    const next = isLast ? { type: "text", text: "Go on." } : { type: "tool_result", tool_use_id: call.id, content };
    const reply = { role: "assistant", content: [thinking, said, ...(isLast ? [] : [call])] };
    return `${JSON.stringify(reply)},${JSON.stringify({ role: "user", content: [next] })}`;
  });
}

const [HEAD, TAIL] = [
  '{"model":"claude-opus-5-6","messages":[{"role":"user","content":"Fix it."}',
  '],"tools":[{"name":"pith_retrieve"}]}',
];

/** Writes the last request less its tail, and where each step ends in it. Gives its size. */
function writeHistory(folder: string): number {
  const steps = stepsOf().map((step) => `,${step}`);
  const ends = [HEAD.length];
  for (const step of steps) ends.push(ends.at(-1)! + Buffer.byteLength(step));
  writeFileSync(join(folder, "history"), HEAD + steps.join(""));
  writeFileSync(join(folder, "ends.json"), JSON.stringify(ends));
  return ends.at(-1)! + TAIL.length;
}

/** Sends the requests of so many steps through one kit, and gives the milliseconds of the last and of its parse. */
async function send(folder: string, counts: readonly number[]): Promise<{ edit: number; parse: number; sent: number }> {
  const history = readFileSync(join(folder, "history"));
  const ends: number[] = JSON.parse(readFileSync(join(folder, "ends.json"), "utf8"));
  let [arrived, sent] = [0, 0];
  const fetch = createKit({ store: new DiskStore({ directory: join(folder, "store") }) }).wrapFetch(async (_, init) => {
    [arrived, sent] = [performance.now(), String(init!.body).length];
    return new Response();
  });
  // Node loads its `fetch` on first use.
  new Headers();
  let times = { edit: 0, parse: 0, sent };
  for (const count of counts) {
    const body = Buffer.concat([history.subarray(0, ends[count]), Buffer.from(TAIL)]);
    const start = performance.now();
    await fetch("http://127.0.0.1/v1/messages", { method: "POST", body });
    const parsing = performance.now();
    if (count === counts.at(-1)) JSON.parse(body.toString());
    times = { edit: arrived - start, parse: performance.now() - parsing, sent };
  }
  return times;
}

async function benchmark(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "pith-journal-"));
  const size = writeHistory(folder);
  const inProcess = (counts: readonly number[]): Awaited<ReturnType<typeof send>> => {
    const args = [...process.execArgv, fileURLToPath(import.meta.url), folder, ...counts.map(String)];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  };
  const first = inProcess([REQUESTS - WARM_REQUESTS]);
  cpSync(join(folder, "store"), join(folder, "begun"), { recursive: true });
  const last = Array.from({ length: WARM_REQUESTS }, (_, at) => REQUESTS - WARM_REQUESTS + 1 + at);
  const medianOf = (counts: readonly number[]): { edit: number; parse: number; ratio: number } => {
    const runs = Array.from({ length: RUNS }, () => {
      rmSync(join(folder, "store"), { recursive: true });
      cpSync(join(folder, "begun"), join(folder, "store"), { recursive: true });
      const { edit, parse } = inProcess(counts);
      return { edit, parse, ratio: edit / parse };
    });
    return runs.sort((a, b) => a.ratio - b.ratio)[RUNS >> 1]!;
  };
  const [fresh, warm] = [medianOf(last.slice(0, 1)), medianOf(last)];
  rmSync(folder, { recursive: true });

  console.log(`A request of ${(size / 1e6).toFixed(1)} MB, sent as ${(first.sent / 1e6).toFixed(1)}:`);
  for (const [what, { edit, parse }] of Object.entries({
    "no journal": first,
    "a new process": fresh,
    "the 3,000th request": warm,
  }))
    console.log(
      `  ${what}: ${edit.toFixed(0)} ms, ${(edit / parse).toFixed(2)} times JSON.parse (${parse.toFixed(0)} ms)`,
    );
  await recordFigures("journal", { newProcessRatio: fresh.ratio, lateRequestRatio: warm.ratio });
}

const [folder, ...counts] = process.argv.slice(2);
if (folder) console.log(JSON.stringify(await send(folder, counts.map(Number))));
else await benchmark();
