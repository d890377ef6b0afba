export { FormatError } from "./format-error.js";
export * from "./generated/standalone.js";
export { parseJson } from "./parse-json.js";
