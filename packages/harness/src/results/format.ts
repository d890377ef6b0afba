import type { RunResult } from "@pith/fixture-schema";
import { formatJunit } from "./junit.js";
import { formatText } from "./text.js";

const formatters = {
  text: formatText,
  json: (result: RunResult): string => `${JSON.stringify(result, null, 2)}\n`,
  junit: formatJunit,
};

export type Format = keyof typeof formatters;
export const formats = Object.keys(formatters) as Format[];

export function formatResult(result: RunResult, format: Format = "text"): string {
  return formatters[format](result);
}
