import { parseArgs } from "node:util";
import { bindValue, ExprError, formatValue, type Host, type Value } from "@pith/expr-engine";
import { openVcd, queryVcd } from "@pith/expr-engine/vcd";
import { printable } from "@pith/router-policy/print";
import { oneOf, wholeNumber } from "../arguments.js";
import { UsageError } from "../errors.js";
import { jsonLayout, listSignals, printMatches, textLayout, valueAsJson } from "../expr-output.js";
import type { Io } from "../io.js";
import { readInput } from "../read-input.js";
import { warn } from "../warn.js";

export const help = `Usage: pith expr EXPRESSION...
       pith expr --waves FILE [--on EVENT] [--eval EXPRESSION]... [--assert EXPRESSION]
       pith expr --waves FILE --signals

Evaluates SystemVerilog expressions: constant ones, or at each timestamp of a VCD dump where an event fires.

  --waves FILE    The dump; - is standard input
  --on EVENT      When to look, as in 'posedge clk iff valid'. Default: when a signal in the expressions changes
  --eval EXPR     A value to print; may be repeated
  --assert EXPR   Print only the timestamps at which this is not true, and exit with 1 if there are any
  --sample WHEN   At an edge, read the values from before it (default), as a flip-flop does, or after it
  --scope PATH    Look names up only under this scope. A name is a full path or the end of one
  --signals       List the signals with their widths
  --limit N       Stop after N timestamps
  --radix R       dec (default), hex or bin
  --format F      text (default) or json

Put -- before an expression that starts with a minus.`;

const options = {
  waves: { type: "string" },
  on: { type: "string" },
  eval: { type: "string", multiple: true },
  assert: { type: "string" },
  sample: { type: "string" },
  scope: { type: "string" },
  signals: { type: "boolean" },
  limit: { type: "string" },
  radix: { type: "string" },
  format: { type: "string" },
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { waves, on, assert: unless, scope } = flags;
  const values = [...positionals, ...(flags.eval ?? [])];
  const radix = oneOf("radix", flags.radix, ["dec", "hex", "bin"]);
  const json = oneOf("format", flags.format, ["text", "json"]) === "json";
  const sample = oneOf("sample", flags.sample, ["before", "after"]);
  const limit = wholeNumber("limit", flags.limit) ?? Infinity;
  const idle =
    waves === undefined &&
    (["on", "assert", "sample", "scope", "signals", "limit"] as const).find((key) => key in flags);
  if (idle) throw new UsageError(`--${idle} needs --waves`);
  if (values.length === 0 && (on ?? unless ?? flags.signals) === undefined) {
    throw new UsageError("expr needs an expression; see pith expr --help");
  }
  const show = json ? valueAsJson : (value: Value) => printable(formatValue(value, radix));

  const shown: string[] = [];
  try {
    if (waves === undefined) {
      for (const source of values) shown.push(show(bindValue(source, NO_SIGNALS).evaluate(0n)));
      io.stdout.write(json ? `{"values":[${shown}]}\n` : `${shown.join("\n")}\n`);
      return 0;
    }
    const vcd = await openVcd(readText(waves, io), { scope });
    if (flags.signals) return await listSignals(vcd, json, io);
    const layout = json ? jsonLayout(vcd, values, show) : textLayout(vcd, show);
    const count = await printMatches(queryVcd(vcd, { on, values, unless, sample }), layout, limit, io);
    return unless !== undefined && count > 0 ? 1 : 0;
  } catch (error) {
    if (!(error instanceof ExprError)) throw error;
    const report = error.code.startsWith("VCD-")
      ? `${waves === "-" ? "standard input" : waves}: ${error.message}`
      : error.render(error.source ?? values[shown.length]);
    warn(io, report);
    return 1;
  }
}

const noSignals = (name: unknown): never => {
  throw new ExprError("HOST-UNKNOWN-SIGNAL", `unknown signal '${name}'; signals come from --waves`);
};
const NO_SIGNALS: Host = { resolve: noSignals, type: noSignals, sample: noSignals, occurred: noSignals };

function* readText(file: string, io: Io): Generator<string> {
  const decoder = new TextDecoder();
  for (const chunk of readInput([file], io)) yield decoder.decode(chunk, { stream: true });
}
