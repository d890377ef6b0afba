/** The one table of what models cost and hold, and of their providers' rules for caches and reasoning. */
import type { Config } from "@pith/fixture-schema";
import { LISTED, type Row } from "./listed-models.js";

/** Prices are US dollars for a million tokens. */
export interface Model extends Rules {
  input: number;
  cacheRead: number;
  /** What text costs that the cache does not hold yet. */
  cacheWrite: number;
  /** The same in a request that asks for the long lifetime: an hour with Claude, and 12 with GPT. */
  cacheWriteForAnHour: number;
  output: number;
  /** The tokens that its context holds. */
  window: number;
  /** A request of more than `above` tokens costs so many times as much, all of it. */
  surcharge?: { above: number; input: number; output: number };
  /** False for a model that the table lacks. Only the proportions of its prices then mean anything. */
  isPriced: boolean;
}

interface Rules {
  /** Its reasoning is valid only behind the very text that it was made behind. */
  bindsReasoning: boolean;
  /** Its tokens for one of Pith's estimate, until a conversation's own usage tells. */
  tokenRatio: number;
  /** The share of the window at which its maker's agent summarises a history. */
  summarisedAt: number;
  /** How long its cache keeps a request, as a rule and when asked for longer. */
  cacheMinutes: readonly [usual: number, long: number];
  /** How far back its cache finds the end of an earlier request that has no mark, in requests. */
  cacheReach: number;
}

export type ModelOverrides = NonNullable<Config["models"]>;

/** Where nothing is known of a cache, it is taken to last long, since a batch on a warm one is the dearer mistake. */
const USUAL: Rules = {
  bindsReasoning: false,
  tokenRatio: 1.1,
  summarisedAt: 0.85,
  cacheMinutes: [24 * 60, 24 * 60],
  cacheReach: Infinity,
};

/** Of each family, the rules from a version on. Later rows add to earlier ones. */
const RULES: readonly [family: RegExp, from: number, rules: Partial<Rules>][] = [
  // It looks back over 20 blocks, and a step with parallel calls has that many.
  [/^claude/, 0, { cacheMinutes: [5, 60], cacheReach: 1, tokenRatio: 1.25 }],
  [/^claude/, 4.7, { tokenRatio: 1.7 }],
  [/^claude-(?:fable|mythos)/, 5.1, { bindsReasoning: true }],
  [/^claude/, 5.5, { bindsReasoning: true }],
  [/^gpt/, 0, { summarisedAt: 0.9 }],
  [/^gpt/, 5.6, { cacheMinutes: [30, 12 * 60], cacheReach: 20 }],
  [/^gpt/, 6.2, { bindsReasoning: true }],
  [/^gemini/, 0, { summarisedAt: 0.5 }],
];

/** What a write costs with the long lifetime, where plain input costs 1. */
const LONG_WRITE = { claude: 2, other: 2.5 };

/** From the makers' own pages, where the list lacks a model or lags. */
const CORRECTED: Readonly<Record<string, Row>> = {
  "claude-opus-4": [15, 1.5, 18.75, 75, 200_000],
  "claude-opus-4-1": [15, 1.5, 18.75, 75, 200_000],
  "claude-opus-5-6": [4, 0.2, 5, 20, 1_000_000],
  "claude-sonnet-4": [3, 0.3, 3.75, 15, 200_000],
  "claude-sonnet-5-6": [2, 0.1, 2.5, 10, 1_000_000],
  "gemini-3-8-flash": [1.5, 0.15, 1.5, 7.5, 1_048_576],
};

/** Codex gives a model no more than this, whatever it would take. */
const CODEX_WINDOW = { usual: 272_000, wide: 500_000 };
const WIDE_IN_CODEX = /^gpt-6-(?:1-sol|1-terra|2-sol)$/;

const UNLISTED: Row = [1, 0.1, 1.25, 5, 200_000];
const ROWS = Object.entries({ ...LISTED, ...CORRECTED }).map(([key, row]) => ({ key, row, ...kinOf(wordsOf(key)) }));

/** `name` is as a request gives it: `claude-opus-5-5`, `anthropic/claude-opus-5.5`, `claude-haiku-4-5-20251001`. */
export function modelOf(name = "", overrides: ModelOverrides = {}): Model {
  const listed = listedAs(wordsOf(name));
  const keys = Object.keys(overrides).map((key) => ({ key }));
  const given = overrides[lookUp(wordsOf(name), keys)?.key ?? ""];
  if (!given) return listed;
  // Prices that the user leaves out keep their proportion to the input price.
  const scale = (given.input ?? listed.input) / listed.input;
  return {
    ...listed,
    input: listed.input * scale,
    cacheRead: given.cacheRead ?? listed.cacheRead * scale,
    cacheWrite: given.cacheWrite ?? listed.cacheWrite * scale,
    cacheWriteForAnHour: given.cacheWriteForAnHour ?? listed.cacheWriteForAnHour * scale,
    output: given.output ?? listed.output * scale,
    window: given.window ?? listed.window,
    bindsReasoning: given.bindsReasoning ?? listed.bindsReasoning,
    isPriced: listed.isPriced || given.input !== undefined,
  };
}

function listedAs(words: string): Model {
  const { family, version } = kinOf(words);
  const own = lookUp(words, ROWS);
  // A version that the table lacks is likeliest to be like the latest before it, with the same last word if there is one.
  const earlier = own ? [] : ROWS.filter((row) => row.family === family && row.version <= version);
  const alike = earlier.filter(({ key }) => words.includes(`-${/[a-z]+$/.exec(key)}-`));
  const like = own ?? (alike.length > 0 ? alike : earlier).sort((a, b) => b.version - a.version)[0];
  const [input, cacheRead, cacheWrite, output, window, above, inputTimes = 1, outputTimes = 1] = like?.row ?? UNLISTED;
  const rules = RULES.filter(([pattern, from]) => pattern.test(family) && version >= from).map(([, , rules]) => rules);
  const inCodex = CODEX_WINDOW[WIDE_IN_CODEX.test(like?.key ?? "") ? "wide" : "usual"];
  return {
    ...(Object.assign({}, USUAL, ...rules) as Rules),
    input,
    cacheRead,
    cacheWrite,
    cacheWriteForAnHour: cacheWrite > input ? input * LONG_WRITE[family === "gpt" ? "other" : "claude"] : input,
    output,
    window: family === "gpt" ? Math.min(window, inCodex) : window,
    ...(above && { surcharge: { above, input: inputTimes, output: outputTimes } }),
    isPriced: own !== undefined,
  };
}

/** Claude's earliest names have the version before the family. */
function kinOf(words: string): { family: string; version: number } {
  const [, family = "", major = "0", minor = "0"] =
    /-(claude(?:-[a-z]+)?|gpt|gemini)-(\d\d?)o?-(?:(\d)-)?/.exec(words) ?? [];
  // An alias without a version stands for the latest.
  if (!family && /-(?:claude|opus|sonnet|fable|mythos)-/.test(words)) return { family: "claude", version: Infinity };
  return { family, version: Number(`${major}.${minor}`) };
}

/** The row with the longest name that stands in the words, unless a further version number follows: that is another model. */
function lookUp<Value extends { key: string }>(words: string, rows: readonly Value[]): Value | undefined {
  const fits = ({ key }: Value): boolean => {
    const name = /[^a-z\d-]/.test(key) ? wordsOf(key) : `-${key}-`;
    const at = words.indexOf(name);
    return at >= 0 && !/^[1-9]-/.test(words.slice(at + name.length));
  };
  return rows.filter(fits).sort((a, b) => b.key.length - a.key.length)[0];
}

function wordsOf(name: string): string {
  return `-${name.toLowerCase().replace(/[^a-z\d]+/g, "-")}-`;
}
