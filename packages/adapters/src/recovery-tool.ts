/** The tool with which a model fetches what was folded: the same over MCP, in a host's plugin and in an SDK. */
import { type Store, StoreError } from "@pith/ccr-cache";
import { retrievePart } from "@pith/router-policy";
import { argumentsOf } from "@pith/router-policy/tool";
import type { RecoveryInput } from "./recovery-declaration.js";

export const RECOVERY_TOOL = "pith_retrieve";

/** MCP's annotations for a tool that changes nothing and reaches nothing outside. */
export const READ_ONLY = { readOnlyHint: true, openWorldHint: false };

/** Models fill an argument that they do not use with null or nothing, and write a single line as a number. */
export function argumentOf(value: unknown): unknown {
  return typeof value === "number" ? String(value) : value === null || value === "" ? undefined : value;
}

export type OnFetch = (id: string, fetched: string | Uint8Array) => void;

/** What a call asks for, given its arguments or their JSON. Rejects with a message that the model can act on. */
export async function recover(store: Store, input: unknown, onFetch?: OnFetch): Promise<string> {
  const args = argumentsOf(input);
  const textOf = (key: keyof RecoveryInput): string | undefined => {
    const value = argumentOf(args[key]);
    if (value === undefined || typeof value === "string") return value;
    throw new StoreError(key === "id" ? "malformed-id" : "bad-range", `give ${key} as text`);
  };
  const [id = "", range, grep, where] = [textOf("id")?.trim(), textOf("range"), textOf("grep"), textOf("where")];
  // Beside another argument, it is the model's reason for the call.
  const about = (range ?? grep ?? where) === undefined ? textOf("about") : undefined;
  const { chunks, unreadable } = await retrievePart(store, id, { range, grep, where, about });
  const text = Buffer.concat([...chunks]).toString();
  onFetch?.(id, text);
  const found = text === "" && (grep ?? where ?? about) ? `No ${where ? "row" : "line"} matches.` : text;
  return unreadable > 0
    ? `${found.trimEnd()}\n[rows that are not valid JSON and were not tested: ${unreadable}]`
    : found;
}
