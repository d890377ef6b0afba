import fc from "fast-check";
import { repeat } from "./outputs.js";

/** Lines that no reducer takes for routine. A seed always gives the same ones, and two seeds share none. */
export function prose(seed, count, words = 5) {
  let state = seed * 7919 + 1;
  const next = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const word = () => Array.from({ length: 2 + next(3) }, () => "bdfgklmnprstv"[next(13)] + "aeiou"[next(5)]).join("");
  return repeat(count, () => Array.from({ length: words + next(5) }, word).join(" "));
}

export const result = (command, stdout) => ({ role: "tool", input: { command, stdout } });

const anyResult = fc
  .tuple(
    fc.constantFrom("./job", "make check", "cat notes.md"),
    fc.array(fc.tuple(fc.nat(12), fc.constantFrom(1, 8, 50)), { maxLength: 4 }),
  )
  .map(([command, blocks]) => result(command, blocks.map(([seed, count]) => prose(seed, count)).join("")));

/** Turns of a reply, its results and sometimes a word from the user. Outputs share blocks of lines. */
export const turns = fc.array(
  fc
    .tuple(fc.nat(1500), fc.array(anyResult, { maxLength: 3 }), fc.boolean())
    .map(([chars, results, speaks]) => [
      { role: "assistant", chars },
      ...results,
      ...(speaks || results.length === 0 ? [{ role: "user", chars: 80 }] : []),
    ]),
  { minLength: 1, maxLength: 16, size: "max" },
);
