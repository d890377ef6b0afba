export type { Delivery } from "../shrink.js";
export { renderStats } from "./chart.js";
export { type Recorder, recorderIn, recordFetch, recordRequest, recordView } from "./record.js";
export { type SummaryOptions, summarizeStats } from "./summary.js";
