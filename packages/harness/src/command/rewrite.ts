import { readFileSync, writeFileSync } from "node:fs";
import { findNodeAtLocation, type JSONPath, type Node, parseTree } from "jsonc-parser";
import { stringify } from "lossless-json";

/** A value that takes more than this gets a line for each item. */
const ONE_LINE_CHARS = 80;

const nodeAt = (text: string, place: JSONPath): Node | undefined =>
  findNodeAtLocation(parseTree(text.replace(/^\uFEFF/, " "))!, place);

/** Adds the key to its object if it is not there, set apart as the last key is. */
function withKey(text: string, place: JSONPath): string {
  if (nodeAt(text, place)) return text;
  const { offset, length } = nodeAt(text, place.slice(0, -1))!.children!.at(-1)!;
  const gap = text.slice(text.slice(0, offset).trimEnd().length, offset) || " ";
  return `${text.slice(0, offset + length)},${gap}"${place.at(-1)}": null${text.slice(offset + length)}`;
}

/** Sets one value of a JSON file, and leaves every other byte as its writer laid it out. */
export function rewriteJson(path: string, place: JSONPath, value: unknown): void {
  const text = withKey(readFileSync(path, "utf8"), place);
  const { offset, length } = nodeAt(text, place)!;
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))![0];
  const spread = stringify(value, null, indent.includes("\t") ? "\t" : 2)!;
  const oneLine = spread.replace(/,\n\s*/g, ", ").replace(/\n\s*/g, "");
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const json = oneLine.length <= ONE_LINE_CHARS ? oneLine : spread.replaceAll("\n", newline + indent);
  writeFileSync(path, text.slice(0, offset) + json + text.slice(offset + length));
}
