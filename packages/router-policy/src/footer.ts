import type { Settings } from "./types.js";

/** The one line that tells the model how to fetch what was left out. */
export function footerFor(id: string, recovery: Settings["recovery"] = { command: "pith" }): string {
  return "tool" in recovery
    ? `[to expand: ${recovery.tool} id=${id} with range or grep]`
    : `[to expand: ${recovery.command} show ${id} RANGE or --grep RE]`;
}

/** The same in fewest tokens, for a digest that follows one with the whole footer. */
export function briefFooterFor(id: string, recovery: Settings["recovery"] = { command: "pith" }): string {
  return "tool" in recovery ? `[${recovery.tool} id=${id}]` : `[${recovery.command} show ${id}]`;
}

const FOOTER = /^\[(?:to expand: [^\n]*\bp\d{15,}(?: [^\n]*)?|[^\n]* (?:id=|show )p\d{15,})\]\s*$/;

/** Whether a text is a view already. Only its last line counts, so output that quotes a view is still compacted. */
export function endsInFooter(text: string): boolean {
  const tail = text.slice(-400).trimEnd();
  return tail.endsWith("]") && FOOTER.test(tail.slice(tail.lastIndexOf("\n") + 1));
}
