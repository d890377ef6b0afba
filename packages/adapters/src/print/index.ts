/** What the reports and messages of `pith` and `pith-harness` share. */
export { alignColumns, counted, formatCount } from "./columns.js";
export { escapeHtml, printable } from "./escape.js";
export { progressOn } from "./progress.js";
