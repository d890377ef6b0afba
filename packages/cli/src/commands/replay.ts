import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { progressOn } from "@pith/adapters/measure";
import { formatReplay, readThreads, replay, type Thread } from "@pith/adapters/replay";
import { MemoryStore } from "@pith/ccr-cache";
import { openPith } from "@pith/router-policy/setup";
import { codeOf, printable, UsageError } from "../errors.js";
import type { Io } from "../io.js";

export const help = `Usage: pith replay FILE|FOLDER… [OPTION…]

Prices past conversations as they were and as they would have been through
pith proxy, with your config and rules. Nothing is stored or sent anywhere.

Reads Claude Code transcripts (~/.claude/projects), Codex rollouts
(~/.codex/sessions) and JSON files of the form {prompt, steps}.

  --fold-rereads         Also fold the unchanged parts of files read again
  --retire-old-results   Also replace old results by one-line digests
  --format FORMAT        text or json`;

const options = {
  "fold-rereads": { type: "boolean" },
  "retire-old-results": { type: "boolean" },
  format: { type: "string", default: "text" },
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
  if (positionals.length === 0) throw new UsageError("replay needs a file or a folder");
  if (values.format !== "text" && values.format !== "json") throw new UsageError("--format must be text or json");
  const { compactor } = await openPith({
    env: io.env,
    cwd: io.cwd,
    strict: true,
    overrides: {
      store: new MemoryStore(),
      foldRereads: values["fold-rereads"],
      retireOldResults: values["retire-old-results"],
    },
  });

  const progress = progressOn(io.stderr, "files");
  const files = await filesIn(positionals, io.cwd);
  const skipped: string[] = [];
  async function* conversations(): AsyncGenerator<Thread[]> {
    for (const [done, [path, source]] of [...files].entries()) {
      progress.update(done, files.size);
      // A host's folder holds other files too, and sessions in which nothing was said.
      const threads = await readThreads(path, source).catch((error) => {
        if (positionals.includes(source) || !codeOf(error)) throw error;
        skipped.push(`pith: skipped ${printable(error.message)}\n`);
      });
      if (threads) yield threads;
    }
  }
  const report = await replay(conversations(), compactor).finally(progress.end);
  io.stderr.write(skipped.join(""));
  if (report.conversations === 0) throw new UsageError(`no conversation in ${positionals.join(", ")}`);
  io.stdout.write(values.format === "json" ? `${JSON.stringify(report, null, 2)}\n` : printable(formatReplay(report)));
  return 0;
}

/** Each file once, by its full path, with the name that messages give it. */
async function filesIn(paths: readonly string[], cwd: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const given of paths) {
    const path = resolve(cwd, given);
    const names = (await stat(path)).isDirectory() ? await readdir(path, { recursive: true }) : undefined;
    if (!names) files.set(path, given);
    for (const name of names?.sort() ?? []) if (/\.jsonl?$/i.test(name)) files.set(join(path, name), join(given, name));
  }
  return files;
}
