import { openOriginal, type RetrieveOptions, retrieve, retrieveChunks, type Store, StoreError } from "@pith/ccr-cache";
import { concat, withDeadline } from "@pith/ccr-cache/platform";
import { viewAbout } from "@pith/reducer-core";

export interface PartOptions extends RetrieveOptions {
  /** An expression. Gives the JSON rows for which it holds, within `range` if there is one. */
  where?: string | undefined;
  /** Gives the records that share the most rare words with this text, under their headings. */
  about?: string | undefined;
}

export interface Part {
  /** Empty when nothing matches. Iterating may throw too. */
  chunks: Iterable<Uint8Array>;
  /** With `where`: how many rows were not valid JSON, and so were not tested. */
  unreadable: number;
}

/** Every row is parsed and held, at several times the size of its text. */
const MAX_WHERE_BYTES = 256 * 2 ** 20;
/** Every line is indexed and held, at up to a hundred bytes however short it is. */
const MAX_ABOUT_BYTES = 64 * 2 ** 20;
/** A pattern in a condition can backtrack for ever. Ordinary conditions test several megabytes a second. */
const DEADLINE_MS = { least: 2000, perMegabyte: 1000 };

/** Any part of an original: the store's ranges and patterns, and the two searches that need more than lines. */
export async function retrievePart(store: Store, id: string, { where, about, ...lines }: PartOptions): Promise<Part> {
  const read = async (most: number, refusal: string, given?: Buffer): Promise<string> => {
    const bytes = given ?? (await retrieve(store, id, { range: lines.range }));
    if (bytes.length > most) throw new StoreError("too-large", `past ${most} bytes, ${refusal}`);
    return bytes.toString();
  };
  const partOf = (text: string, unreadable = 0): Part => ({ chunks: [new TextEncoder().encode(text)], unreadable });
  if (about !== undefined) {
    if ((lines.range ?? lines.grep ?? where) !== undefined)
      throw new StoreError("bad-pattern", "about takes no range, grep or where");
    const { chunks, firstLine } = await openOriginal(store, id);
    const text = await read(MAX_ABOUT_BYTES, "use grep in place of about", concat([...chunks]));
    // Blank lines in place of those before an excerpt give the marks the file's own numbers.
    const fromFirst = text
      .split("\n")
      .slice(Math.max(0, 1 - firstLine))
      .join("\n");
    return partOf(viewAbout("\n".repeat(Math.max(0, firstLine - 1)) + fromFirst, about) ?? "");
  }
  if (where === undefined) return { chunks: await retrieveChunks(store, id, lines), unreadable: 0 };
  if (lines.grep !== undefined) throw new StoreError("bad-pattern", "give grep or where, not both");
  const text = await read(MAX_WHERE_BYTES, "where needs a range");
  const { selectRows } = await import("@pith/expr-engine/json");
  const { rows, unreadable } = inTime(text.length, () => selectRows(text, where));
  return partOf(rows.map((row) => `${row}\n`).join(""), unreadable);
}

function inTime<Result>(characters: number, work: () => Result): Result {
  try {
    return withDeadline(DEADLINE_MS.least + (characters / 1e6) * DEADLINE_MS.perMegabyte, work);
  } catch (error) {
    if ((error as { code?: unknown }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new StoreError("slow-pattern", "the condition takes too long; drop nested repeats from its patterns");
  }
}
