import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { CommandContent, CommandText } from "@pith/fixture-schema";
import { fill, type Values } from "./placeholders.js";

export const isText = (value: unknown): value is CommandText => typeof value === "string" || Array.isArray(value);

/** A string as it is, or a list's lines with a newline after each. Placeholders are still in it. */
export function templateOf(text: CommandText): string {
  if (typeof text === "string") return text;
  return text
    .flatMap((line) =>
      typeof line === "string"
        ? `${line}\n`
        : Array.from({ length: line.times }, (_, at) => `${line.repeat.replaceAll("{{n}}", String(at + 1))}\n`),
    )
    .join("");
}

export function bytesOf(content: CommandContent, values: Values): Buffer {
  if (isText(content)) return Buffer.from(fill(templateOf(content), values));
  if (content.file === undefined) return Buffer.from(content.base64 ?? "", "base64");
  return readFileSync(resolve(values.get("fixture")!, fill(content.file, values)));
}
