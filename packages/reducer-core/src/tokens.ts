/** Estimates the `o200k_base` tokens of `text[start, end)`. */
export function estimateTokens(text: string, start = 0, end: number = text.length): number {
  return Math.ceil((end - start) / 3.3);
}
