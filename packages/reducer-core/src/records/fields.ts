/** Says where the numbers and ids of lines that share a template are, as columns. */
import type { Cells } from "../odd/cells.js";
import { endOfValue, startOfValue } from "../odd/words.js";
import { sameText } from "../text/match-at.js";
import { MOST_FIELDS, type Scan } from "../text/scan.js";

export interface Field extends Cells {
  /** The word before it, or else its place among the line's numbers. Empty for half of a pair such as `1,5`. */
  name: string;
  /** A row's cell is twice its index. */
  cells: number[];
}

/** With `wanted`, only the fields whose first value fits it. */
export function fieldsOf(scan: Scan, rows: readonly number[], wanted?: RegExp): Field[] {
  const { text, codes } = scan.lines;
  const source = { text, codes };
  const first = rows[0]!;
  const cells = rows.map((_, row) => row * 2);
  const fields: Field[] = [];
  for (let field = 0, done = 0, number = 0; field < Math.min(scan.fieldCount[first]!, MOST_FIELDS); field++) {
    // The scan takes the digits after a point or a colon for a field of their own.
    if (scan.fieldStart(first, field) < done) continue;
    number++;
    const own = scan.fieldStart(first, field);
    done = endOfValue(source, own);
    const isWanted = !wanted || wanted.test(text.slice(own, done));
    // A value that every row has is no field.
    if (!isWanted || rows.every((row) => sameText(codes, own, scan.fieldStart(row, field), done + 1 - own))) continue;
    const bounds = new Int32Array(rows.length * 2);
    for (let row = 0; row < rows.length; row++) {
      const start = scan.fieldStart(rows[row]!, field);
      bounds[row * 2] = startOfValue(codes, start);
      bounds[row * 2 + 1] = endOfValue(source, start);
    }
    const before = text.slice(Math.max(scan.body[first]!, bounds[0]! - 30), bounds[0]);
    const isHalf = /\d,$/.test(before) || /^,\d/.test(text.slice(done, done + 2));
    const name = isHalf ? "" : (/([A-Za-z_][\w.]*)\W{0,3}$/.exec(before)?.[1] ?? `number ${number}`);
    fields.push({ text, codes, bounds, name, cells });
  }
  return fields;
}
