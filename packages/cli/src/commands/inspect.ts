import { open } from "node:fs/promises";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import {
  findConversations,
  formatConversations,
  formatInspection,
  formatInspectionPage,
  inspectConversation,
  listConversations,
} from "@pith/adapters/inspect";
import { summarizeStats } from "@pith/adapters/stats";
import { printable } from "@pith/router-policy/print";
import { loadConfig, resolvePaths } from "@pith/router-policy/setup";
import { oneOf, wholeNumber } from "../arguments.js";
import { UsageError } from "../errors.js";
import type { Io } from "../io.js";
import { warn } from "../warn.js";
import { withStore } from "../with-store.js";

export const help = `Usage: pith inspect [OPTIONS]
       pith inspect ID|last [OPTIONS]

The first form lists recent conversations. The second shows one as its model got it, request by request: each view and
digest beside its original, each batch with its cause and cost, and each fetch. The start of an id is enough.

  --host NAME      List, or take the last of, only this host's conversations
  --project DIR    The same for this folder and those in it
  --limit N        List the latest N. Default 20
  --request N      Show only this request
  --branch N       After a fork or a rewind, show this branch. Default 1, the latest
  --no-originals   Only name the originals
  --html FILE      Write one self-contained page, which only you can read, in place of the text
  --format F       text or json`;

const text = { type: "string" } as const;
const OPTIONS = {
  ...{ host: text, project: text, limit: text, request: text, branch: text, html: text, format: text },
  "no-originals": { type: "boolean" },
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  const { host, html } = values;
  const [given] = positionals;
  const isJson = oneOf("format", values.format, ["text", "json"]) === "json";
  const limit = wholeNumber("limit", values.limit) ?? 20;
  const [request, branch] = [wholeNumber("request", values.request), wholeNumber("branch", values.branch)];
  if (html !== undefined && !/\.html?$/i.test(html))
    throw new UsageError("--html needs a file name that ends in .html");
  if (positionals.length > 1) throw new UsageError("inspect takes one id");
  if (!given && (html ?? request ?? branch) !== undefined)
    throw new UsageError("--html, --request and --branch need a conversation: give its id, or last");
  const project = values.project === undefined ? undefined : resolve(io.cwd, values.project);
  const paths = resolvePaths(io.env);
  const bills = (await summarizeStats(paths.stats)).bill.conversations;
  const print = (value: unknown, text: () => string): void =>
    void io.stdout.write(isJson ? `${JSON.stringify(value, null, 2)}\n` : printable(text()));
  const fail = (message: string): number => {
    warn(io, message);
    return 1;
  };

  return withStore(io, async (store) => {
    const { journals } = store;
    const latest = (limit: number) => listConversations({ journals, bills, host, project, limit });
    if (!given) {
      const listed = await latest(limit);
      if (listed.length > 0 || isJson) print(listed, () => formatConversations(listed));
      else io.stderr.write(`${NONE}\n`);
      return 0;
    }
    const ids = given === "last" ? (await latest(1)).map(({ id }) => id) : await findConversations(journals, given);
    if (ids.length > 1) return fail(`${ids.length} conversations begin with ${given}; give more of the id`);
    if (!ids[0]) return fail(given === "last" ? NONE : `no conversation begins with ${given}; pith inspect lists them`);
    const { models } = loadConfig(paths, io.env);
    const source = values["no-originals"] ? undefined : store;
    const found = await inspectConversation(ids[0], { journals, bills, store: source, branch, request, models });
    if (!found) return fail(`the conversation has no branch ${branch ?? 1}`);
    if (request && found.requests.length === 0) return fail(`the conversation has no request ${request} on record`);
    if (html) await writePrivate(resolve(io.cwd, html), formatInspectionPage(found));
    else print(found, () => formatInspection(found));
    return 0;
  });
}

const NONE =
  "No conversation is on record. Pith records those whose history it is given; pith doctor says where it is.";

/** A file that is there already may have a wider mode. */
async function writePrivate(path: string, content: string): Promise<void> {
  const file = await open(path, "w", 0o600);
  try {
    await file.chmod(0o600);
    await file.writeFile(content);
  } finally {
    await file.close();
  }
}
