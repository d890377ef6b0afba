export { renderStats } from "./chart.js";
export { type Delivery, recordFetch, recordView } from "./record.js";
export { type SummaryOptions, summarizeStats } from "./summary.js";
