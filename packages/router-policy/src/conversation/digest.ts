/**
 * What stands in the place of retired text: what it was, how it ended, its names and how to fetch it. A name that the
 * rest of the context shows tells the model nothing new, so a digest spends its room on the others.
 */
import type { Store } from "@pith/ccr-cache";
import { estimateTokens, isFailure, isSummary, Lines, mark, wholeCharacter } from "@pith/reducer-core";
import { briefFooterFor, footerFor } from "../footer.js";
import { originalOf } from "../original.js";
import type { Compaction } from "../types.js";
import { NAMES_SHARE } from "./digest-size.js";
import type { Exchange, Stored } from "./exchange.js";
import { namesIn, wordsIn } from "./names.js";
import type { Purpose } from "./purpose.js";
import type { Arguments } from "./shorten-call.js";

/** An exchange as the context holds it. */
export interface Sent {
  view: Compaction;
  /** The call's arguments, where they were shortened. */
  args?: Arguments;
  stored: readonly Stored[];
}

/** From this size on a digest lists a few names even if the context shows them. A batch's first such tells how to fetch a part. */
const LONG_TOKENS = 500;
const LEAST_NAMES = 3;
const QUOTED_CHARS = 100;

/**
 * The digests of a batch, newest first. `staying` is the text that the context keeps. Rejects if the store fails, since
 * a result that stayed might point at any of the others.
 */
export async function digestsOf(batch: readonly Exchange[], staying: readonly string[], store: Store): Promise<Sent[]> {
  const put = async (original: string | Uint8Array): Promise<Stored> => [await store.put(original), original];
  const originals = await Promise.all(
    batch.map(async ({ input, settings, retires }) => ({
      result: retires.result && (await put(settings.bytes ?? originalOf(input))),
      call: retires.call && (await put(retires.call.original)),
    })),
  );
  const shown = wordsIn(staying.join("\n"));
  const firstLong = batch.findLastIndex(({ spareTokens }) => spareTokens >= LONG_TOKENS);
  return batch.map((exchange, at) => {
    const { compaction, retires, settings } = exchange;
    const { result, call } = originals[at]!;
    const lines = result || compaction.text === "" ? [] : [withoutFolders(exchange).replace(/\n$/, "")];
    const add = (heading: string[], text: string, [id]: Stored): void => {
      const footer = (at === firstLong ? footerFor : briefFooterFor)(id, settings.recovery);
      lines.push(...heading, ...namesLine(text, wordsIn(heading.join(" ")), shown), footer);
    };
    const { program, originalTokens } = compaction.report;
    if (result) add(describe(exchange), compaction.body, result);
    if (call) add([CALL_NOTE], retires.call!.original, call);

    const text = lines.join("\n");
    const footer = lines.pop()!;
    const stored = [...(result ? [result] : exchange.stored), ...(call ? [call] : [])];
    const report = {
      family: "retired",
      applied: ["retired"],
      ...(program && { program }),
      originalTokens,
      viewTokens: estimateTokens(text),
    };
    const view = { text, body: lines.join("\n"), footer, id: (result || call)![0], report };
    return { view, stored, ...(call && { args: retires.call!.args }) };
  });
}

const CALL_NOTE = "… old call, sent in full but shown cut short";

/** An edit's answer repeats the path that its call still shows. */
function withoutFolders({ compaction, purpose }: Exchange): string {
  const edited = purpose.run ? [] : purpose.files.filter(({ access }) => access !== "read");
  return edited.reduce(
    (text, { path }) => text.replaceAll(path, () => path.replace(/^.{12,}(?=[/\\])/, "…")),
    compaction.text,
  );
}

function describe({ input, purpose, compaction }: Exchange): string[] {
  const range = `1-${originalOf(input).replace(/\n$/, "").split("\n").length}`;
  const heading = mark(`old ${whatItWas(purpose)}${input.exitCode ? `, exit code ${input.exitCode}` : ""}`, range);
  if (!purpose.run) return [heading];

  const said = new Lines(compaction.body).text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /\p{L}{2}/u.test(line) && !line.startsWith("… "));
  const summary = said.findLast(isSummary);
  const last = summary ?? said.at(-1);
  // The last of several packages or commands may pass although another did not.
  const cause = said.find((line) => line !== last && !isSummary(line) && isFailure(line));
  return [
    heading,
    ...(cause ? [`${purpose.failed ? "failure" : "one line"}: ${quote(cause)}`] : []),
    ...(last ? [`${summary ? "ended" : "last line"}: ${quote(last)}`] : []),
  ];
}

function whatItWas({ files, fetches, program }: Purpose): string {
  const reads = files.filter(({ access }) => access === "read");
  if (reads.length === 0) return fetches ? "fetched text" : `${program ? `${program} ` : ""}output`;
  const names = new Set(reads.map(({ path }) => path.replace(/.*[/\\]/, "")));
  // The mark's range counts the result's lines, which in an excerpt are not the file's.
  return `${reads.some(({ range }) => range !== undefined) ? "excerpt" : "read"} of ${[...names].join(", ")}`;
}

function quote(line: string): string {
  const words = line
    .slice(0, QUOTED_CHARS * 10)
    .replace(/([=_-])\1{2,}/g, "")
    .replace(/\s+/g, " ")
    .trim();
  return words.length > QUOTED_CHARS ? `${words.slice(0, wholeCharacter(words, QUOTED_CHARS))}…` : words;
}

/** Adds what it lists to `shown`. */
function namesLine(text: string, inHeading: ReadonlySet<string>, shown: Set<string>): string[] {
  const names = namesIn(text).filter((name) => !inHeading.has(name));
  const tokens = estimateTokens(text);
  const listed = new Set<string>();
  let room = tokens * NAMES_SHARE;
  for (const name of names) {
    if (room <= 0) break;
    if (shown.has(name)) continue;
    listed.add(name);
    room -= estimateTokens(name);
  }
  for (const name of tokens < LONG_TOKENS ? [] : names) if (listed.size < LEAST_NAMES) listed.add(name);
  for (const name of listed) for (const word of wordsIn(name)) shown.add(word);
  return listed.size > 0 ? [`some names: ${[...listed].join(" ")}`] : [];
}
