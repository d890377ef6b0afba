/** Results that are lists of content blocks, as in MCP. */
import { fieldsOf, stringOf } from "../json-value.js";
import type { Call, Shrink } from "../shrink.js";

const textOf = (block: unknown): string | undefined =>
  fieldsOf(block).type === "text" ? stringOf(fieldsOf(block).text) : undefined;

/** The text of a list of blocks, if it holds nothing else. */
export function joinText(blocks: readonly unknown[]): string | undefined {
  const texts = blocks.map(textOf);
  return texts.includes(undefined) ? undefined : texts.join("\n");
}

/** Shrinks each text block of a list and keeps the others. Resolves to nothing when none changed. */
export async function shrinkBlocks<Block>(
  blocks: readonly Block[],
  call: Call,
  shrink: Shrink,
): Promise<Block[] | undefined> {
  const shrunk: Block[] = [];
  for (const block of blocks) {
    const output = textOf(block);
    const view = output && (await shrink({ ...call, output }));
    shrunk.push(view ? { ...block, text: view } : block);
  }
  return shrunk.some((block, at) => block !== blocks[at]) ? shrunk : undefined;
}
