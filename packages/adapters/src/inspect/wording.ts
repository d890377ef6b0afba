/** What the text and the page both say. */
import type { InspectedBatch, InspectedRequest, InspectedText, Inspection } from "@pith/fixture-schema";
import { sizeOf } from "@pith/router-policy";
import { counted, formatCount, formatDollars, formatTime } from "@pith/router-policy/print";
import { billLine, harmLine, shortId } from "../stats/render-bill.js";

const CAUSES: Readonly<Record<InspectedBatch["cause"], string>> = {
  cold: "the cache had run out",
  pays: "later requests will save more than it costs",
  full: "the context window was nearly full",
};

const PASSED: Readonly<Record<string, string>> = {
  small: "it is small",
  read: "it is a file read",
  "no-saving": "a view would save too little",
  "cannot-fetch": "the model had no tool that could fetch",
  "already-retired": "another Pith had retired it",
  "store-failed": "the store failed",
};

const present = (parts: readonly (string | false | undefined)[]): string[] =>
  parts.filter((part) => typeof part === "string");

export const titleOf = ({ id, host, project }: Inspection): string =>
  present([`Conversation ${shortId(id)}`, host, project]).join(", ");

export function introductionOf({ bill, branch, branches }: Inspection): string[] {
  return present([
    bill && `Pith ${billLine(bill)}.`,
    bill && harmLine(bill),
    branches > 1 &&
      `Forks or rewinds have made ${branches} branches. This is branch ${branch}; --branch shows another.`,
    "Prompts, replies and unchanged results went as your agent has them, and Pith keeps no copy.",
  ]);
}

export function requestLine({ number, at, model, usage, dollars }: InspectedRequest): string {
  return present([
    `Request ${number}`,
    formatTime(at),
    model,
    usage && `${counted(sizeOf(usage), "token")} (${formatCount(usage.cacheRead ?? 0)} from the cache)`,
    dollars !== undefined && formatDollars(dollars),
  ]).join(", ");
}

export function notesOn({ leavesOutReasoning, restored }: InspectedRequest): string[] {
  return present([
    leavesOutReasoning && "Any reasoning that was made behind the changed text is left out from here on.",
    restored.length > 0 && `The provider refused the edit of result ${restored.join(", ")}, which now goes as it came.`,
  ]);
}

export function batchLine({ cause, isUndone, digests, freedTokens, rewrittenTokens, dollars }: InspectedBatch): string {
  const opening = `Batch of ${counted(digests.length, "result")}, because ${CAUSES[cause]}.`;
  if (isUndone) return `${opening} The provider refused it, so the model never got these digests.`;
  const price = dollars === undefined ? "" : `, for about ${formatDollars(dollars)}`;
  const cost =
    rewrittenTokens > 0 ? `rewrote about ${formatCount(rewrittenTokens)} in the cache${price}` : "cost nothing";
  return `${opening} It took out about ${counted(freedTokens, "token")}, and ${cost}.`;
}

export function textLine({ result, call, kind, tokensBefore, tokens, passed, rereads }: InspectedText): string {
  const size = `about ${counted(tokens, "token")}`;
  const what = {
    view: `a view of ${size}, ${passed ? "made as it arrived" : `from ${formatCount(tokensBefore)}`}`,
    digest: `a digest of ${size}, from ${formatCount(tokensBefore)}`,
    fetch: `a fetch of ${size}`,
    unchanged: `${size}, unchanged${passed ? ` (${PASSED[passed] ?? passed})` : ""}`,
  }[kind];
  return `Result ${result}, \`${call}\`: ${what}${rereads ? `. It reads again what result ${rereads} held before it was retired` : ""}`;
}

export interface Passage {
  label: string;
  text?: string | undefined;
}

export function sentOf({ text, args }: InspectedText): Passage[] {
  return [
    ...(args ? [{ label: "Its call's arguments, as sent", text: JSON.stringify(args, null, 2) }] : []),
    ...(text === undefined ? [] : [{ label: "The model got", text }]),
  ];
}

export function originalsOf({ kind, originals }: InspectedText): Passage[] {
  if (kind === "view" && originals.length === 0) return [{ label: "It leaves nothing out, so no original is stored" }];
  return originals.map(({ id, text, isCut, isLost }) => ({
    label: `The original, ${id}${isLost ? ", has left the store" : isCut ? ", to its first mebibyte" : ""}`,
    text,
  }));
}
