import type { Settings } from "./types.js";

/** Stands in for an id before the original is stored, with room for one that a collision has lengthened. */
export const LONGEST_ID: string = `p${"0".repeat(21)}`;

/** The one line that tells the model how to fetch what was left out. */
export function footerFor(id: string, recovery: Settings["recovery"] = { command: "pith" }): string {
  return "tool" in recovery
    ? `[to expand: ${recovery.tool} id=${id} with range or grep]`
    : `[to expand: ${recovery.command} show ${id} RANGE or --grep RE]`;
}

const FOOTER = /^\[to expand: [^\n]*\bp\d{15,} [^\n]*\]\s*$/;

/** Whether a text is a view already. Only its last line counts, so output that quotes a view is still compacted. */
export function endsInFooter(text: string): boolean {
  const tail = text.slice(-400).trimEnd();
  return tail.endsWith("]") && FOOTER.test(tail.slice(tail.lastIndexOf("\n") + 1));
}
