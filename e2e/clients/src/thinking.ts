/**
 * Claude's rule for thinking, as its docs give it: a block is valid only behind the tools and messages that it was made
 * behind. Blocks may be left out from the first on or from the last back, but not between others.
 */
import { hash } from "node:crypto";
import type { Json } from "./dialects.js";

/** Earlier models have no such rule. */
export const BINDS_THINKING = /^claude-(?:fable|mythos|[a-z]+-(?:5-[5-9]|[6-9]))/;

/** A real signature holds the reasoning, so it is long. */
const SIGNATURE_CHARS = 2000;

const digest = (value: unknown): string => hash("md5", JSON.stringify(value ?? null));

/** `signature` is for the next reply. `fault` says why the request would be refused. */
export function checkThinking(tools: Json, messages: readonly Json[]): { signature: string; fault?: string } {
  let text = digest(tools);
  let previous = "";
  let fault: string | undefined;
  for (const [at, { role, content }] of messages.entries()) {
    // A system message may hold only settings.
    if (content.length === 0 && role !== "system") fault ??= `messages.${at}: content is empty`;
    for (const block of content) {
      if (block.type !== "thinking") text = digest([text, role, block]);
      else {
        const [behind, after] = block.signature.split("+");
        if (behind !== text || (previous !== "" && after !== previous)) {
          fault ??= `messages.${at}.content.0: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`;
        }
        previous = behind;
      }
    }
  }
  return { signature: `${text}+${previous}+`.padEnd(SIGNATURE_CHARS, "A"), ...(fault && { fault }) };
}
