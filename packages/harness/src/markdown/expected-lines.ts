/**
 * A document has trycmd's wildcards, which read better there than the harness's own. A backslash keeps as text what would
 * be read as something else: before a line such as `...` or `$ x`, and in `[\..]`.
 */
import { isSyntax } from "./read-blocks.js";

function needsBackslash(line: string): boolean {
  const bare = line.replace(/^\\+/, "");
  return bare === "..." || isSyntax(bare);
}

/** A document's line of output as a line of a template. */
export function templateLine(line: string): string {
  if (line === "...") return "{{...}}\n";
  const text = needsBackslash(line) ? line.replace(/^\\/, "") : line;
  return `${text.replace(/\[(\\*)\.\.\]/g, (_, escapes: string) => (escapes ? `[${escapes.slice(1)}..]` : "{{*}}"))}\n`;
}

/** The reverse. `anyText` is how the document writes `{{*}}`. */
export function documentLine(template: string, anyText: string): string {
  const line = template
    .slice(0, -1)
    .replace(/\[(\\*\.\.\])/g, "[\\$1")
    .replace(/(?<!\\)\{\{\*\}\}/g, anyText);
  return needsBackslash(line) ? `\\${line}` : line;
}
