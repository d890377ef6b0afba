/** The one table of what models cost and hold: the providers' list prices of December 2026, less their long-context surcharges. */
import type { Config } from "@pith/fixture-schema";

/** Prices are US dollars for a million tokens. */
export interface Model {
  input: number;
  cacheRead: number;
  /** What text costs that the cache does not hold yet. */
  cacheWrite: number;
  cacheWriteForAnHour: number;
  output: number;
  /** The tokens that its context holds. */
  window: number;
  /** False for a model that the table lacks. Only the proportions of its prices then mean anything. */
  isPriced: boolean;
}

export type ModelOverrides = NonNullable<Config["models"]>;

type Row = [input: number, cacheRead: number, output: number, window: number];

const MILLION = 1_000_000;
/** Codex summarises a history at this size, whatever more the model would take. */
const CODEX_WINDOW = 272_000;

/** These charge a quarter more for text that they put in the cache, and double to keep it for an hour. */
const WITH_WRITE_FEE: Readonly<Record<string, Row>> = {
  "claude-fable-5": [10, 1, 50, MILLION],
  "claude-fable-5-1": [10, 0.25, 50, MILLION],
  "claude-fable-5-2": [8, 0.2, 40, MILLION],
  "claude-mythos-5": [10, 1, 50, MILLION],
  "claude-mythos-5-1": [10, 0.25, 50, MILLION],
  "claude-mythos-5-2": [8, 0.2, 40, MILLION],
  "claude-opus-4": [15, 1.5, 75, 200_000],
  "claude-opus-4-1": [15, 1.5, 75, 200_000],
  "claude-opus-4-5": [5, 0.5, 25, 200_000],
  "claude-opus-4-6": [5, 0.5, 25, MILLION],
  "claude-opus-4-7": [5, 0.5, 25, MILLION],
  "claude-opus-4-8": [5, 0.5, 25, MILLION],
  "claude-opus-5": [5, 0.5, 25, MILLION],
  "claude-opus-5-5": [4, 0.2, 20, MILLION],
  "claude-opus-5-6": [4, 0.2, 20, MILLION],
  "claude-sonnet-4": [3, 0.3, 15, 200_000],
  "claude-sonnet-4-5": [3, 0.3, 15, 200_000],
  "claude-sonnet-4-6": [3, 0.3, 15, MILLION],
  "claude-sonnet-5": [2, 0.2, 10, MILLION],
  "claude-sonnet-5-5": [2, 0.1, 10, MILLION],
  "claude-haiku-4-5": [1, 0.1, 5, 200_000],
  "claude-haiku-5-5": [0.1, 0.01, 0.5, MILLION],
  "gpt-5-6": [5, 0.5, 30, CODEX_WINDOW],
  "gpt-5-6-terra": [2, 0.2, 12, CODEX_WINDOW],
  "gpt-5-6-luna": [0.2, 0.02, 1.2, CODEX_WINDOW],
  "gpt-6-astra": [10, 1, 50, CODEX_WINDOW],
  "gpt-6-sol": [2, 0.2, 10, CODEX_WINDOW],
  "gpt-6-luna": [0.1, 0.01, 0.5, CODEX_WINDOW],
  "gpt-6-1-sol": [2, 0.1, 10, CODEX_WINDOW],
  "gpt-6-1-terra": [1, 0.05, 5, CODEX_WINDOW],
  "gpt-6-2-astra": [8, 0.4, 40, CODEX_WINDOW],
  "gpt-6-2-sol": [2, 0.1, 10, CODEX_WINDOW],
  "gpt-6-3-astra": [8, 0.4, 40, CODEX_WINDOW],
};

const WITHOUT_WRITE_FEE: Readonly<Record<string, Row>> = {
  "gpt-5": [1.25, 0.125, 10, CODEX_WINDOW],
  "gpt-5-mini": [0.25, 0.025, 2, CODEX_WINDOW],
  "gpt-5-nano": [0.05, 0.005, 0.4, CODEX_WINDOW],
  "gpt-5-1": [1.25, 0.125, 10, CODEX_WINDOW],
  "gpt-5-1-codex-mini": [0.25, 0.025, 2, CODEX_WINDOW],
  "gpt-5-2": [1.75, 0.175, 14, CODEX_WINDOW],
  "gpt-5-3-codex": [1.75, 0.175, 14, CODEX_WINDOW],
  "gpt-5-4": [2.5, 0.25, 15, CODEX_WINDOW],
  "gpt-5-4-mini": [0.75, 0.075, 4.5, CODEX_WINDOW],
  "gpt-5-4-nano": [0.2, 0.02, 1.25, CODEX_WINDOW],
  "gpt-5-5": [5, 0.5, 30, CODEX_WINDOW],
  "gemini-2-5-pro": [1.25, 0.125, 10, MILLION],
  "gemini-2-5-flash": [0.3, 0.03, 2.5, MILLION],
  "gemini-2-5-flash-lite": [0.1, 0.01, 0.4, MILLION],
  "gemini-3-flash": [0.5, 0.05, 3, MILLION],
  "gemini-3-1-pro": [2, 0.2, 12, MILLION],
  "gemini-3-8-flash": [0.75, 0.075, 3.75, MILLION],
  "gemini-4-argon": [4, 0.2, 20, MILLION],
};

function rowsOf(rows: Readonly<Record<string, Row>>, write: number, writeForAnHour: number): [string, Model][] {
  return Object.entries(rows).map(([name, [input, cacheRead, output, window]]) => [
    name,
    {
      input,
      cacheRead,
      cacheWrite: input * write,
      cacheWriteForAnHour: input * writeForAnHour,
      output,
      window,
      isPriced: true,
    },
  ]);
}

const UNLISTED: Model = {
  input: 1,
  cacheRead: 0.1,
  cacheWrite: 1.25,
  cacheWriteForAnHour: 2,
  output: 5,
  window: 200_000,
  isPriced: false,
};

/** Nearly every request names the model of the one before it. */
let latest: { name: string; listed: Model } | undefined;

/** `name` is as a request gives it: `claude-opus-5-5`, `anthropic/claude-opus-5.5`, `claude-haiku-4-5-20251001`. */
export function modelOf(name = "", overrides: ModelOverrides = {}): Model {
  if (latest?.name !== name) latest = { name, listed: listedAs(name) };
  const { listed } = latest;
  const given = lookUp(name, Object.entries(overrides));
  if (!given) return { ...listed };
  // Prices that the user leaves out keep their proportion to the input price.
  const scale = (given.input ?? listed.input) / listed.input;
  return {
    input: listed.input * scale,
    cacheRead: given.cacheRead ?? listed.cacheRead * scale,
    cacheWrite: given.cacheWrite ?? listed.cacheWrite * scale,
    cacheWriteForAnHour: given.cacheWriteForAnHour ?? listed.cacheWriteForAnHour * scale,
    output: given.output ?? listed.output * scale,
    window: given.window ?? listed.window,
    isPriced: listed.isPriced || given.input !== undefined,
  };
}

/** A version that the table lacks is likeliest to be like the last of its family, which is the last row. */
function listedAs(name: string): Model {
  const rows = [...rowsOf(WITHOUT_WRITE_FEE, 1, 1), ...rowsOf(WITH_WRITE_FEE, 1.25, 2)];
  const [, family, generation] = /-(claude-[a-z]+|gpt|gemini)-(\d\d?)-/.exec(wordsOf(name)) ?? [];
  const relative = rows.findLast(
    ([key]) => key.startsWith(`${family}-`) && Number(/\d+/.exec(key)) <= Number(generation),
  );
  return lookUp(name, rows) ?? (relative ? { ...relative[1], isPriced: false } : UNLISTED);
}

/** The row with the longest name that stands in `name`, unless a further version number follows: that is another model. */
function lookUp<Value>(name: string, rows: readonly [string, Value][]): Value | undefined {
  const words = wordsOf(name);
  const fits = ([key]: [string, Value]): boolean => {
    const rest = words.split(wordsOf(key))[1];
    return rest !== undefined && !/^[1-9]-/.test(rest);
  };
  return rows.filter(fits).sort(([a], [b]) => b.length - a.length)[0]?.[1];
}

const wordsOf = (name: string): string => `-${name.toLowerCase().replace(/[^a-z\d]+/g, "-")}-`;
