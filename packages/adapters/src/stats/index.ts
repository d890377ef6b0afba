export { type Delivery, recordFetch, recordView } from "./record.js";
