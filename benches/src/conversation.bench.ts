/** The shell analysis of one command, and what a history of 1 MB costs on each turn beside compacting it afresh. */
import { MemoryStore } from "@pith/ccr-cache";
import { analyseCommand, type Compactor, createCompactor, type HistoryItem } from "@pith/router-policy";
import { measure } from "mitata";
import { testRun } from "./inputs.js";
import { recordFigures } from "./ledger.js";

const TURNS = 200;
const median = async (work: () => unknown): Promise<number> => (await measure(work, { min_cpu_time: 1e9 })).p50 / 1000;

const turn = (at: number): HistoryItem[] => [
  { role: "assistant", chars: 600 },
  { role: "tool", input: { command: at % 2 ? "cat report.txt" : "make check", stdout: `run ${at}\n${testRun(5000)}` } },
];
const history = Array.from({ length: TURNS }, (_, at) => turn(at)).flat();
const options = { foldRereads: true, retireOldResults: true };
/** With a store of its own, and so without a journal. */
const newCompactor = (): Compactor => createCompactor({ ...options, store: new MemoryStore() });
const warm = newCompactor();
await warm.compactHistory(history);
const next = testRun(5000);
let made = 0;

const figures = {
  analyseMicroseconds: await median(() => analyseCommand({ command: "cd app && npx vitest run 2>&1 | tail -n 40" })),
  freshHistoryMicroseconds: await median(() => newCompactor().compactHistory(history)),
  nextTurnMicroseconds: await median(() =>
    warm.compactHistory([...history, { role: "tool", input: { command: "make check", stdout: `${made++}\n${next}` } }]),
  ),
};
for (const [name, value] of Object.entries(figures)) console.log(`${name}: ${value.toFixed(1)}`);
const nextTurnShare = figures.nextTurnMicroseconds / figures.freshHistoryMicroseconds;
console.log(`the next turn costs ${(100 * nextTurnShare).toFixed(1)}% of a fresh history`);
await recordFigures("conversation", { ...figures, nextTurnShare });
