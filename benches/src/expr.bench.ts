/** One condition of three comparisons, compiled once, in this engine and in two other expression libraries. */
import { parse as compileCel } from "@marcbachmann/cel-js";
import { bindCondition, bindValue, compileCondition, type Host, vector } from "@pith/expr-engine";
import { compileExpression as compileFiltrex } from "filtrex";
import { bench, do_not_optimize, group, summary } from "mitata";
import { runAndRecord } from "./ledger.js";

const SOURCE = "status >= 500 && latency < 2000 && retries != 3";

// No comparison is skipped, and the values change, so that nothing can be folded away.
const records = Array.from({ length: 1024 }, (_, at) => ({ status: 500 + (at % 4), latency: at, retries: at % 5 }));
const celRecords = records.map((record) => Object.fromEntries(Object.entries(record).map(([k, v]) => [k, BigInt(v)])));
const times = records.map((_, at) => BigInt(at));

let current = 0;
const host: Host<number[]> = {
  resolve: (name) => records.map((record) => record[name as keyof typeof record]),
  type: () => vector(32, false, true),
  sample: (column) => column[current],
  occurred: () => false,
};

const onSignals = bindCondition(SOURCE, host);
const onRecords = compileCondition(SOURCE);
const filtrex = compileFiltrex(SOURCE.replaceAll("&&", "and"));
const cel = compileCel(SOURCE);

const contenders: Record<string, () => unknown> = {
  "pith, typed signals": () => onSignals(times[current]!),
  "pith, records": () => onRecords(records[current]!),
  "filtrex (generates code)": () => filtrex(records[current]),
  "cel-js": () => cel(celRecords[current]),
};

for (const [name, holds] of Object.entries(contenders)) {
  for (current = 0; current < records.length; current++) {
    if (holds() !== (records[current]!.retries !== 3)) throw new Error(`${name} is wrong on record ${current}`);
  }
}

group(SOURCE, () => {
  summary(() => {
    for (const [name, holds] of Object.entries(contenders)) {
      bench(name, () => {
        current = (current + 1) % records.length;
        do_not_optimize(holds());
      });
    }
  });
});

group("parse and bind", () => {
  const resolved: Host<number[]> = { ...host, resolve: () => [] };
  bench("binding to signals", () => do_not_optimize(bindValue(SOURCE, resolved)));
  bench("binding to records", () => do_not_optimize(compileCondition(SOURCE)));
});

await runAndRecord("expr");
