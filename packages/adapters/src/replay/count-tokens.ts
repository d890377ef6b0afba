import { countTokens as count } from "gpt-tokenizer/encoding/o200k_base";

/** Output that holds `<|endoftext|>` is text like any other. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

/** The real `o200k_base` count. */
export const countTokens = (text: string): number => count(text, AS_TEXT);
