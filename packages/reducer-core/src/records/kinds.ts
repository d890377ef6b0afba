import { hasPlace } from "../signals.js";
import { Code } from "../text/code.js";
import { sameText } from "../text/match-at.js";
import { Flag } from "../text/scan.js";
import { templateHash } from "../text/template.js";
import { FRAME, headingHash, recordHash } from "./borders.js";
import type { MarkedLines } from "./marked-lines.js";

/** A longer record is like no other. */
export const LONGEST_RECORD = 100;

/** Hashes that are equal for records of one job and heading that differ only in numbers and ids, but for those of places. */
export class Kinds {
  /** The job prefix that was hashed last. */
  private readonly job = { start: 0, length: 0, hash: 0 };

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
    const isFrame = !scan.has(head, Flag.log | Flag.prose) && this.hasColonInLastWord(head) && scan.opens(head, FRAME);
    const place = isFrame ? Number(/:(\d+)\S*$/.exec(scan.text(head))?.[1]) : 0;
    return this.ofJob(head) ^ (place << 8) ^ headingHash(scan, head) ^ (scan.fieldCount[head]! << 1);
  }

  private ofJob(line: number): number {
    const { job, scan } = this;
    const start = scan.lines.start(line);
    const length = scan.margin[line]! - start;
    if (length === 0) return 0;
    if (length !== job.length || !sameText(scan.codes, job.start, start, length)) {
      job.start = start;
      job.length = length;
      job.hash = templateHash(scan.codes, start, start + length);
    }
    return job.hash;
  }

  private hasColonInLastWord(line: number): boolean {
    const { codes, lines, body } = this.scan;
    let at = lines.end(line) - 1;
    while (at > body[line]! && codes[at]! <= Code.space) at--;
    while (at > body[line]! && codes[at]! > Code.space && codes[at] !== Code.colon) at--;
    return codes[at] === Code.colon;
  }
}
