import { closeSync, openSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { bindValue, ExprError, formatValue, type Host, type Radix, type Value } from "@pith/expr-engine";
import { openVcd, queryVcd, type Vcd, type VcdMatch } from "@pith/expr-engine/vcd";
import { printable, UsageError } from "../errors.js";
import type { Io } from "../io.js";
import { readToEnd } from "../process-io.js";

export const help = `Usage: pith expr EXPRESSION...
       pith expr --waves FILE [--on EVENT] [--eval EXPRESSION]... [--assert EXPRESSION]
       pith expr --waves FILE --signals

Evaluates SystemVerilog expressions: constant ones, or at each timestamp of a VCD dump where an event fires.

  --waves FILE    The dump; - is standard input
  --on EVENT      When to look, as in 'posedge clk iff valid'. Default: when a signal in the expressions changes
  --eval EXPR     A value to print; may be repeated
  --assert EXPR   Print only the timestamps at which this is not true, and exit with 1 if there are any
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
  scope: { type: "string" },
  signals: { type: "boolean" },
  limit: { type: "string" },
  radix: { type: "string", default: "dec" },
  format: { type: "string", default: "text" },
} as const;

/** A write for each match would take longer than the scan. */
const FLUSH_AT = 65_536;

export async function run(args: string[], io: Io): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { waves, on, assert: unless, scope, limit } = flags;
  const values = [...positionals, ...(flags.eval ?? [])];
  if (!/^(?:dec|hex|bin)$/.test(flags.radix)) throw new UsageError("--radix is dec, hex or bin");
  if (!/^(?:text|json)$/.test(flags.format)) throw new UsageError("--format is text or json");
  if (limit !== undefined && !/^[1-9]\d*$/.test(limit)) throw new UsageError("--limit is a whole number from 1");
  const idle =
    waves === undefined && (["on", "assert", "scope", "signals", "limit"] as const).find((key) => key in flags);
  if (idle) throw new UsageError(`--${idle} needs --waves`);
  if (values.length === 0 && (on ?? unless ?? flags.signals) === undefined) {
    throw new UsageError("expr needs an expression; see pith expr --help");
  }
  const json = flags.format === "json";
  const show = json ? valueAsJson : (value: Value) => printable(formatValue(value, flags.radix as Radix));

  try {
    if (waves === undefined) {
      const shown = values.map((source) => show(bindValue(source, NO_SIGNALS).evaluate(0n)));
      io.stdout.write(json ? `{"values":[${shown}]}\n` : `${shown.join("\n")}\n`);
      return 0;
    }
    const vcd = await openVcd(readText(waves, io), { scope });
    if (flags.signals) return await listSignals(vcd, scope, json, io);
    const layout = json ? jsonLayout(vcd, values, show) : textLayout(vcd, show);
    const count = await printMatches(queryVcd(vcd, { on, values, unless }), layout, Number(limit ?? Infinity), io);
    return unless !== undefined && count > 0 ? 1 : 0;
  } catch (error) {
    if (!(error instanceof ExprError)) throw error;
    const report = error.code.startsWith("VCD-")
      ? `${waves}: ${error.message}`
      : error.render(error.source ?? values.join("; "));
    io.stderr.write(`pith: ${printable(report)}\n`);
    return 1;
  }
}

const noSignals = (name: unknown): never => {
  throw new ExprError("HOST-UNKNOWN-SIGNAL", `unknown signal '${name}'; signals come from --waves`);
};
const NO_SIGNALS: Host = { resolve: noSignals, type: noSignals, sample: noSignals, occurred: noSignals };

function* readText(file: string, io: Io): Generator<string> {
  const fd = file === "-" ? undefined : openSync(resolve(io.cwd, file), "r");
  const decoder = new TextDecoder();
  try {
    for (const chunk of fd === undefined ? io.stdin.chunks() : readToEnd(fd))
      yield decoder.decode(chunk, { stream: true });
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

async function listSignals(vcd: Vcd, scope: string | undefined, json: boolean, io: Io): Promise<number> {
  await vcd.close();
  const signals = vcd.signals.filter(({ name }) => !scope || name.startsWith(`${scope}.`));
  const lines = signals.map(({ name, type }) => {
    const sized = type.kind === "bit_vector" ? `logic[${type.width}]` : (type.integer_like_kind ?? type.kind);
    return `${printable(name)}\t${sized}\n`;
  });
  io.stdout.write(
    json ? `${JSON.stringify({ signals: signals.map(({ name, type }) => ({ name, type })) })}\n` : lines.join(""),
  );
  return 0;
}

interface Layout {
  head: string;
  row(match: VcdMatch, index: number): string;
  tail: string;
}

function textLayout({ timescale: { factor, unit } }: Vcd, show: (value: Value) => string): Layout {
  return {
    head: "",
    tail: "",
    row: ({ time, values }) => `${[time * factor + unit, ...values.map(show)].join("\t")}\n`,
  };
}

/** Written by hand, so that it streams and integers of any size keep their digits. */
function jsonLayout({ timescale: { factor, unit } }: Vcd, sources: string[], show: (value: Value) => string): Layout {
  return {
    head: `{"unit":"${unit}","expressions":${JSON.stringify(sources)},"matches":[`,
    row: ({ time, values }, index) => `${index ? "," : ""}\n{"time":${time * factor},"values":[${values.map(show)}]}`,
    tail: "\n]}\n",
  };
}

function valueAsJson(value: Value): string {
  if (value.kind === "integral") return `{"value":${value.integer},"bits":"${value.bits}"}`;
  return JSON.stringify({ value: value.kind === "real" ? value.real : value.string });
}

async function printMatches(matches: AsyncIterable<VcdMatch>, layout: Layout, limit: number, io: Io): Promise<number> {
  let count = 0;
  let pending = layout.head;
  let finished = false;
  try {
    for await (const match of matches) {
      pending += layout.row(match, count);
      if (++count === limit || io.stdout.closed) break;
      if (pending.length < FLUSH_AT) continue;
      io.stdout.write(pending);
      pending = "";
    }
    finished = true;
  } finally {
    // What was found before an error is still printed.
    if (finished || count > 0) io.stdout.write(pending + layout.tail);
  }
  return count;
}
