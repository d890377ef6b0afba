import fc from "fast-check";
import { runs } from "./outputs.js";

/** Numbers and choices that are the same for one name on every run. `PITH_SEED` gives others. */
export function seeded(name) {
  const seed = [...name].reduce(
    (hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0,
    Number(process.env.PITH_SEED ?? runs.seed),
  );
  let state = fc.sample(fc.integer({ min: 1, max: 2 ** 31 - 2 }), { seed, numRuns: 1, unbiased: true })[0];
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * count);
  };
  return {
    below,
    pick: (list) => list[below(list.length)],
    hex: (length) => Array.from({ length }, () => below(16).toString(16)).join(""),
    shuffled: (list) =>
      list
        .map((item) => [below(1e9), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}
