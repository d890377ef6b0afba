/** Past any of these the engine gives a diagnostic whose code ends in `-LIMIT`. */
export const limits = {
  /** Characters of source: room for a set of several thousand ids. */
  sourceLength: 65_536,
  /** Brackets and prefix operators inside one another. Each costs the parser up to seven stack frames. */
  nesting: 512,
  /** Levels of the tree, which a chain such as `a || b || c` adds without nesting. Each costs up to five frames. */
  height: 1024,
  /** Bits in a value: 16 times what IEEE 1800 demands of a simulator, and a division still takes milliseconds. */
  width: 2 ** 20,
  /** Closures of a bound expression. `inside` needs its left side once for each item, so nested sets multiply. */
  closures: 200_000,
  /** Width times squarings of one `**`: any exponent up to 8,192 bits of width, and about a second at worst. */
  powerWork: 2 ** 26,
} as const;
