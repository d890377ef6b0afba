/** What the reports and messages of `pith` and `pith-harness` share. */
export { alignColumns, counted, formatCount, formatDollars, formatTime, percent } from "./columns.js";
export { escapeHtml, htmlPage, htmlTable } from "./html.js";
export { printable } from "./printable.js";
export { progressOn } from "./progress.js";
