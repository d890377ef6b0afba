export type { Delivery } from "../shrink.js";
export { BillSum } from "./bills.js";
export { type Recorder, recorderIn, recordFetch, recordRequest, recordView } from "./record.js";
export { renderStats } from "./render.js";
export { billLine } from "./render-bill.js";
export { type SummaryOptions, summarizeStats } from "./summary.js";
