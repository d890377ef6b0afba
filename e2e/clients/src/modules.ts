/** The source files that the long conversations read. */

export const range = (count: number): number[] => [...Array(count).keys()];

/** All of them stay under the 80,000 tokens at which Gemini CLI rewrites its history by itself. */
export const sourceOf = (module: number): string =>
  range(42)
    .map(
      (at) =>
        `export function priceRule${module}x${at}(cart) {\n  return cart.total * ${module + 1}.${at} + shipping(cart, ${at * 7});\n}\n`,
    )
    .join("");
