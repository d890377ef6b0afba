import type { Client } from "./clients.js";
import type { ToolCall } from "./dialects.js";

/** A footer names a command or a tool, and an id. */
export const FOOTER = /^\[to expand: (.+?) (show |id=)(p\d+).*\]$/m;

/** The call that a model would make to fetch a part of a view, or nothing if it has no footer. */
export function fetchCall(
  client: Client,
  view: string,
  part: { range?: string | undefined; grep?: string },
): ToolCall | undefined {
  const [, name, kind, id] = FOOTER.exec(view) ?? [];
  if (!name) return undefined;
  if (kind === "id=") return { name, args: { id, ...part } };
  return client.shell(`${name} show ${id} ${part.grep ? `--grep '${part.grep}'` : (part.range ?? "")}`);
}
