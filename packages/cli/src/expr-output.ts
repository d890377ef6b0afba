/** What `pith expr` prints. */

import type { Value } from "@pith/expr-engine";
import type { Vcd, VcdMatch } from "@pith/expr-engine/vcd";
import { printable } from "@pith/router-policy/print";
import type { Io } from "./io.js";

/** A write for each match would take longer than the scan. */
const FLUSH_AT = 65_536;

export async function listSignals(vcd: Vcd, json: boolean, io: Io): Promise<number> {
  await vcd.close();
  const signals = vcd.signals.map(({ scope, name, type }) => ({ name: scope + name, type }));
  const lines = signals.map(({ name, type }) => {
    const sized = type.kind === "bit_vector" ? `logic[${type.width}]` : (type.integer_like_kind ?? type.kind);
    return `${printable(name)}\t${sized}\n`;
  });
  io.stdout.write(json ? `${JSON.stringify({ signals })}\n` : lines.join(""));
  return 0;
}

interface Layout {
  head: string;
  row(match: VcdMatch, index: number): string;
  tail: string;
}

export function textLayout({ timescale: { factor, unit } }: Vcd, show: (value: Value) => string): Layout {
  return {
    head: "",
    tail: "",
    row: ({ time, values }) => `${[time * factor + unit, ...values.map(show)].join("\t")}\n`,
  };
}

/** Written by hand, so that it streams and integers of any size keep their digits. */
export function jsonLayout(
  { timescale: { factor, unit } }: Vcd,
  sources: string[],
  show: (value: Value) => string,
): Layout {
  return {
    head: `{"unit":"${unit}","expressions":${JSON.stringify(sources)},"matches":[`,
    row: ({ time, values }, index) => `${index ? "," : ""}\n{"time":${time * factor},"values":[${values.map(show)}]}`,
    tail: "\n]}\n",
  };
}

export function valueAsJson(value: Value): string {
  if (value.kind === "integral") return `{"value":${value.integer},"bits":"${value.bits}"}`;
  return JSON.stringify({ value: value.kind === "real" ? value.real : value.string });
}

export async function printMatches(
  matches: AsyncIterable<VcdMatch>,
  layout: Layout,
  limit: number,
  io: Io,
): Promise<number> {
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
