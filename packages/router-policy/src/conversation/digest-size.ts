/** A digest's mark, ending and footer. */
const FRAME_TOKENS = 30;
/** The share of a text's tokens that its names may take. */
export const NAMES_SHARE = 0.12;
/** A smaller saving is not worth the risk of a fetch. */
const LEAST_SPARE_TOKENS = 15;

/** What a digest would save on a text of so many tokens. Nothing if that is not worth it. */
export function spareTokensOf(tokens: number): number {
  const spare = tokens * (1 - NAMES_SHARE) - FRAME_TOKENS;
  return spare >= LEAST_SPARE_TOKENS ? spare : 0;
}
