import { FormatError } from "@pith/fixture-schema";
import { isInteger, parse } from "lossless-json";

/**
 * Parses JSON, with the whole numbers that a double would round as `bigint`s. Of a key given twice the last value
 * counts, unless `source` names the text: then that is a `FormatError`, since the first value would be lost unseen.
 */
export function parseExactly(text: string, source?: string): unknown {
  const json = text.replace(/^\uFEFF/, "");
  return parse(json, null, {
    parseNumber: (digits) =>
      isInteger(digits) && !Number.isSafeInteger(Number(digits)) ? BigInt(digits) : Number(digits),
    onDuplicateKey({ key, position, newValue }) {
      if (source === undefined) return newValue;
      const line = json.slice(0, position).split("\n").length;
      throw new FormatError(source, "", `has the key ${JSON.stringify(key)} twice, at line ${line}`);
    },
  });
}
