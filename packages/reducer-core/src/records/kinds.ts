import { hasPlace } from "../signals.js";
import { Flag } from "../text/scan.js";
import { templateHash } from "../text/template.js";
import { FRAME, headingHash, recordHash } from "./borders.js";
import type { MarkedLines } from "./marked-lines.js";

/** A longer record is like no other. */
export const LONGEST_RECORD = 100;

/** Hashes that are equal for records of one job and heading that differ only in numbers and ids, but for those of places. */
export class Kinds {
  constructor(private readonly scan: MarkedLines) {}

  ofRecord(head: number): number {
    const { scan } = this;
    const lines = scan.end[head]! - head;
    if (lines === 1) return this.ofLine(head);
    if (lines > LONGEST_RECORD) return head;
    const hashOf = (line: number): number =>
      (scan.has(line, Flag.field | Flag.log) && hasPlace(scan.text(line)) ? scan.exact : scan.template)[line]!;
    return recordHash(scan, head, scan.template[head]!, hashOf) ^ this.ofSetting(head);
  }

  /** As if nothing stood under it. */
  ofLine(head: number): number {
    return this.scan.template[head]! ^ this.ofSetting(head);
  }

  private ofSetting(head: number): number {
    const { scan } = this;
    const isFrame = !scan.has(head, Flag.log | Flag.prose) && scan.opens(head, FRAME);
    const place = isFrame ? Number(/:(\d+)\S*$/.exec(scan.text(head))?.[1]) : 0;
    return this.ofJob(head) ^ (place << 8) ^ headingHash(scan, head) ^ (scan.fieldCount[head]! << 1);
  }

  private ofJob(line: number): number {
    const { codes, lines, margin } = this.scan;
    return margin[line]! > lines.start(line) ? templateHash(codes, lines.start(line), margin[line]!) : 0;
  }
}
