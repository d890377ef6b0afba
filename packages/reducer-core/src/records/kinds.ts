import { hasPlace } from "../signals.js";
import { Flag } from "../text/scan.js";
import { templateHash } from "../text/template.js";
import { FRAME, headingHash, recordHash } from "./borders.js";
import type { MarkedLines } from "./marked-lines.js";

/** A longer record is like no other. */
export const LONGEST_RECORD = 100;

/** Equal for records of one job and heading that differ only in numbers and ids, but for those of places. */
export function kindOfRecord(scan: MarkedLines, head: number): number {
  const lines = scan.end[head]! - head;
  if (lines > LONGEST_RECORD) return head;
  if (lines === 1) return kindOfLine(scan, head);
  const hashOf = (line: number): number =>
    (scan.has(line, Flag.field | Flag.log) && hasPlace(scan.text(line)) ? scan.exact : scan.template)[line]!;
  return recordHash(scan, head, kindOfLine(scan, head), hashOf);
}

/** The same, as if nothing stood under the line. */
export function kindOfLine(scan: MarkedLines, line: number): number {
  const { codes, lines, margin } = scan;
  const isFrame = !scan.has(line, Flag.log | Flag.prose) && scan.opens(line, FRAME);
  const place = isFrame ? Number(/:(\d+)\S*$/.exec(scan.text(line))?.[1]) : 0;
  const job = margin[line]! > lines.start(line) ? templateHash(codes, lines.start(line), margin[line]!) : 0;
  return scan.template[line]! ^ job ^ (place << 8) ^ headingHash(scan, line) ^ (scan.fieldCount[line]! << 1);
}
