/** What the edge build has to do. It runs in Node too, whose answers the other runtimes must give. */
import { MemoryStore, retrieve } from "@pith/ccr-cache";
import { createCompactor, type HistoryItem, retrievePart } from "@pith/router-policy";

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => `${line(n)}\n`).join("");

export async function answers(): Promise<Record<string, unknown>> {
  const store = new MemoryStore();
  const errors: string[] = [];
  const routine = [{ label: "parcels", lines: ["shipped "] }];
  const pith = createCompactor({
    store,
    rules: [{ id: "ship", family: "ship", match: { argv0: ["ship"] }, when: "exitCode == 1", routine }],
    contextWindow: 20_000,
    onError: ({ message }) => void errors.push(message),
  });
  const stdout = `${lines(200, (n) => `shipped parcel ${n} to Zürich`)}error: the van is full\n`;
  const view = await pith.compact({ command: "ship --all", stdout, exitCode: 1 });
  const part = async (options: object, id = view.id!): Promise<string> => String(await retrieve(store, id, options));
  const rows = await store.put(lines(50, (ms) => JSON.stringify({ ms })));
  const [selected] = (await retrievePart(store, rows, { where: "ms > 47" })).chunks;
  const page = `<!doctype html><html><body>${lines(300, (n) => `<div class="row item"><p>Entry ${n}</p></div>`)}</body></html>`;
  const history = Array.from({ length: 30 }, (_, file): HistoryItem[] => [
    { role: "assistant", chars: 40 },
    { role: "tool", input: { command: `cat m${file}.js`, stdout: lines(200, (n) => `let v${n} = ${file * n};`) } },
  ]).flat();
  return {
    view: view.text,
    range: await part({ range: "3-4", grep: null }),
    characters: await part({ range: "c21-26" }),
    grep: await part({ grep: "^ERROR|parcel 1[0-1] ", ignoreCase: true, context: 1 }),
    excerpt: await part({ grep: "needle\\d" }, await store.put(`${"hay ".repeat(900)}needle7 ${"hay ".repeat(900)}`)),
    where: new TextDecoder().decode(selected),
    html: (await pith.compact({ command: "curl example.com", stdout: page })).report.applied,
    history: (await pith.editHistory(history)).report,
    errors,
  };
}

/** Node stops this pattern by a deadline. Without one, it has to end by itself. */
export async function backtracking(): Promise<string> {
  const store = new MemoryStore();
  return String(await retrieve(store, await store.put(`${"a".repeat(80)}!\naa\n`), { grep: "^(a+)+$" }));
}
