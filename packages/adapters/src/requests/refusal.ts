/** Reads why a provider would not take a request. */
import type { Refusal } from "@pith/router-policy";

/** The statuses for which another edit may help. */
export const isRefused = (status: number | undefined): boolean => status === 400 || status === 413;

const REASONING = /bound to a different conversation|invalid\W+signature\W+in\W+(?:redacted_)?thinking/i;
const TOO_LONG =
  /too long|too large|context[_ ](?:length|window|limit)|maximum context|exceeds the maximum (?:number of tokens|size)|too many (?:input )?tokens/i;
/** About the account or a setting, and not about the history. */
const ELSEWHERE =
  /credit|balance|billing|quota|payment|spend|(?:usage|rate) limit|api[ _-]?key|organi[sz]ation|permission|overloaded|temperature|top_[pk]|max_(?:output_)?tokens|\btools?\.\d|beta/i;
const PLACE = /\b(?:messages|input|contents)(?:\.|\[)(\d+)/;

/** Nothing if the cause does not lie in the history. `itemsOf` gives the items of the message that the provider names. */
export function refusalOf(
  status: number,
  message: string | undefined,
  itemsOf: (message: number) => Refusal["items"],
): Refusal | undefined {
  if (!isRefused(status)) return undefined;
  if (status !== 400) return { cause: "too-long" };
  if (!message) return { cause: "unknown" };
  const place = PLACE.exec(message)?.[1];
  const items = place === undefined ? undefined : itemsOf(Number(place));
  if (REASONING.test(message)) return { cause: "reasoning", items };
  // A name or a setting may be too long as well.
  if (
    TOO_LONG.test(message) &&
    /prompt|context|input|request|tokens/i.test(message) &&
    !items &&
    !/max_\w*tokens\W+ (?:is )?too/i.test(message)
  )
    return { cause: "too-long" };
  return !items && ELSEWHERE.test(message) ? undefined : { cause: "other", items };
}
