/** A prompt cache holds as long as each request begins with the one before: its model, tools and parts, as written. */

import { fieldsOf, itemsOf } from "../../json-value.js";
import type { Prompt } from "../api/prompt.js";
import { contrast, type Difference } from "../difference.js";
import { labelOf } from "./parts.js";

/** A cache mark moves from turn to turn, and is no part of what is cached. */
export function unmarked(source: unknown): unknown {
  const { cache_control: _, ...rest } = fieldsOf(source);
  return Array.isArray(rest.content) ? { ...rest, content: rest.content.map(unmarked) } : rest;
}

/** Each cache mark, with its place. */
export function marksOf({ tools, parts }: Prompt): string[] {
  const places = [
    ...tools.map(({ name, source }) => [`the tool ${name}`, source]),
    ...parts.map((part) => [labelOf(part), part.source]),
  ];
  return places.flatMap(([place, source]) =>
    [fieldsOf(source), ...itemsOf(fieldsOf(source).content)].flatMap(({ cache_control: mark }) =>
      mark ? `${place}: ${Object.values(fieldsOf(mark)).join(" ")}` : [],
    ),
  );
}

function piecesOf({ model, tools, parts }: Prompt): [label: string, value: unknown][] {
  const system = parts.filter(({ role }) => role === "system").length;
  return [
    ["the model", model],
    ["the tools", tools.map(({ source }) => unmarked(source))],
    ...parts.map((part, at): [string, unknown] => [
      part.role === "system" ? "the system prompt" : `${labelOf(part)} (part ${at + 1 - system})`,
      [part.role, unmarked(part.source)],
    ]),
  ];
}

/** Where a request stops extending the one before. The order of keys counts, since a model reads schemas as text. */
export function prefixBreaks(before: Prompt, after: Prompt): Difference[] {
  const now = piecesOf(after);
  for (const [at, [label, value]] of piecesOf(before).entries()) {
    if (JSON.stringify(value) === JSON.stringify(now[at]?.[1])) continue;
    const problem = `the request does not extend the one before, which breaks a prompt cache at ${label}: ${contrast(value, now[at]?.[1])}`;
    return [{ aspect: "prefix", problem }];
  }
  return [];
}
