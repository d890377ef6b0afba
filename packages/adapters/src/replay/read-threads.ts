import { open, readFile } from "node:fs/promises";
import { FormatError, parseJson } from "@pith/fixture-schema";
import { parseWith, recordedConversationSchema } from "@pith/fixture-schema/zod";
import { HostLog } from "./host-logs.js";
import type { Thread } from "./steps.js";

const NO_CONVERSATION = "holds no Claude Code transcript, Codex rollout or {prompt, steps} conversation";

/** Reads a file in any of the three formats, which its content tells apart. `source` names it in errors. */
export async function readThreads(path: string, source: string = path): Promise<Thread[]> {
  const threads = (await readHostLog(path, source)) ?? [conversationOf(await readFile(path, "utf8"), source)];
  if (!threads[0]?.length) throw new FormatError(source, "", NO_CONVERSATION);
  return threads;
}

/** Nothing, unless the first line is a whole row. A log can be far larger than its messages, so it is streamed. */
async function readHostLog(path: string, source: string): Promise<Thread[] | undefined> {
  const file = await open(path);
  let log: HostLog | undefined;
  let broken: FormatError | undefined;
  let number = 0;
  try {
    for await (const line of file.readLines()) {
      number++;
      if (line.trim() === "") continue;
      // Only the last line may be broken: the host may be writing it.
      if (broken) throw broken;
      let row: unknown;
      try {
        row = parseJson(line, source);
      } catch {
        broken = new FormatError(source, "", `line ${number} is not valid JSON`);
      }
      if (!log && (!("type" in Object(row)) || "steps" in Object(row))) return undefined;
      log ??= new HostLog();
      log.add(row);
    }
  } finally {
    await file.close();
  }
  return log?.threads();
}

function conversationOf(text: string, source: string): Thread {
  const value = parseJson(text, source);
  if (!("steps" in Object(value))) return [];
  const { prompt, steps } = parseWith(recordedConversationSchema, value, source);
  return steps.map(({ assistant, input }, at) => ({
    prompt: at === 0 ? prompt : "",
    reply: assistant,
    command: input?.command ?? input?.argv?.join(" ") ?? Object.values(input?.args ?? {}).join("\n"),
    results: input ? [{ input }] : [],
  }));
}
