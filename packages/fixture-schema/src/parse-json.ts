import { FormatError } from "./format-error.js";

/** Parses JSON text, with or without a byte order mark. Unlike V8's, its errors never quote the text. */
export function parseJson(text: string, source: string): unknown {
  const json = text.replace(/^\uFEFF/, "");
  try {
    return JSON.parse(json);
  } catch (error) {
    if (json.trim() === "") throw new FormatError(source, "", "is empty, expected JSON");
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    const line = position && ` at line ${json.slice(0, Number(position)).split("\n").length}`;
    throw new FormatError(source, "", `is not valid JSON${line ?? ""}`);
  }
}
