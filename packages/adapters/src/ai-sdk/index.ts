export { type PithToolOptions, withPith } from "./with-pith.js";
