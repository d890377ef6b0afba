import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { verdictFor } from "@pith/adapters";
import {
  type Course,
  dearestFirst,
  filesIn,
  formatChart,
  formatReplay,
  formatReplayPage,
  LOGGED_MODEL,
  type LogFile,
  ownTranscripts,
  type ReplayOptions,
  readThreads,
  replay,
  requestsOnRecord,
  type Thread,
  transcriptFolders,
} from "@pith/adapters/replay";
import { MemoryStore } from "@pith/ccr-cache";
import { modelOf } from "@pith/router-policy";
import { printable, progressOn } from "@pith/router-policy/print";
import { openPith } from "@pith/router-policy/setup";
import { oneOf } from "../arguments.js";
import { codeOf, UsageError } from "../errors.js";
import { HISTORY_OPTIONS, historySettingsFrom } from "../history-flags.js";
import { pithScript } from "../host-setup.js";
import type { Io } from "../io.js";
import { warn } from "../warn.js";

export const help = `Usage: pith replay [FILE|FOLDER…] [OPTION…]

Prices past conversations as they were billed and as they would have been with
Pith, as far as your config and your agent's set-up let it work. Those that ran
through Pith already are left out. Nothing is stored or sent anywhere.

Reads Claude Code transcripts, Codex rollouts and JSON files of the form
{prompt, steps}. Without a file it reads your own Claude Code and Codex logs.

  --model NAME              Price as this model, not as claude-opus-5-6 for
                            Claude Code and gpt-6.3-astra for Codex.
                            "logged" takes each request's own model
  --breakdown               Also show where the bill goes, and by model
  --html FILE               Also write a page that charts each conversation
  --svg FILE                Also write the chart of the dearest conversation
  --fold-rereads            Also fold the unchanged parts of files read again
  --no-retire-old-results   Only compact results as they enter
  --retire-old-results      Retire, whatever your config and set-up allow
  --format FORMAT           text or json`;

const options = {
  model: { type: "string" },
  breakdown: { type: "boolean" },
  html: { type: "string" },
  svg: { type: "string" },
  ...HISTORY_OPTIONS,
  format: { type: "string" },
} as const;

/** More notes than this would push the report off the screen. */
const MAX_NOTES = 5;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
  const { model, html, svg } = values;
  const format = oneOf("format", values.format, ["text", "json"]);
  // `pith replay --html log.jsonl` must not write over the log.
  if (html !== undefined && !/\.html?$/i.test(html))
    throw new UsageError("--html needs a file name that ends in .html");
  if (svg !== undefined && !/\.svg$/i.test(svg)) throw new UsageError("--svg needs a file name that ends in .svg");
  const settings = historySettingsFrom(values);
  const open = (more = {}) =>
    openPith({ env: io.env, cwd: io.cwd, strict: true, overrides: { store: new MemoryStore(), ...settings, ...more } });
  const { compactor, config, paths } = await open();
  const setUpOf: ReplayOptions["setUpOf"] = async (host) => {
    const { reach, cause = "", isHookOnly } = await verdictFor({ host, env: io.env, project: io.cwd }, pithScript());
    if (reach === "history") return undefined;
    return { reach, cause, isHookOnly, better: (await open({ profile: "full", retireOldResults: true })).compactor };
  };
  if (model !== undefined && model !== LOGGED_MODEL && !modelOf(model, config.models).isPriced) {
    throw new UsageError(`no prices are known for the model "${model}": give them under "models" in the config`);
  }

  const files = positionals.length > 0 ? await filesIn(positionals, io.cwd) : await ownTranscripts(io.env, io.cwd);
  const notes: string[] = [];
  const courses: Course[] = [];
  const onCourse = html || svg ? (course: Course) => courses.push(course) : undefined;
  const report = await replay(conversationsIn(files, positionals, notes, io), compactor, {
    model,
    models: config.models,
    // With a flag, the user has said what to play.
    setUpOf: settings.retireOldResults === undefined ? setUpOf : undefined,
    onRecord: await requestsOnRecord(paths.stats),
    onCourse,
  });
  const more = notes.splice(MAX_NOTES).length;
  for (const note of [...notes, ...(more > 0 ? [`and ${more} more such notes`] : [])]) warn(io, note);
  if (report.hosts.length === 0) {
    throw new UsageError(
      `no conversation in ${(positionals.length > 0 ? positionals : transcriptFolders(io.env)).join(", ")}`,
    );
  }
  io.stdout.write(format === "json" ? `${JSON.stringify(report, null, 2)}\n` : printable(formatReplay(report, values)));
  if (html) await writeFile(resolve(io.cwd, html), formatReplayPage(report, courses));
  const [dearest] = dearestFirst(courses);
  if (svg && dearest) await writeFile(resolve(io.cwd, svg), formatChart(dearest));
  else if (svg) warn(io, `no conversation is left to chart, so ${svg} is not written`);
  return 0;
}

/** A file that the user `named` has to be a conversation. A host's folder also holds sessions in which nothing was said. */
async function* conversationsIn(
  files: readonly LogFile[],
  named: readonly string[],
  notes: string[],
  io: Io,
): AsyncGenerator<Thread[]> {
  const progress = progressOn(io.stderr, "files");
  try {
    for (const [done, { path, source }] of files.entries()) {
      progress.update(done, files.length);
      const onBadLines = ([first, ...others]: number[]): void => {
        notes.push(
          `skipped line ${first}${others.length > 0 ? ` and ${others.length} more` : ""} of ${source}: not valid JSON`,
        );
      };
      const threads = await readThreads(path, source, onBadLines).catch((error) => {
        if (named.includes(source) || !codeOf(error)) throw error;
        if (named.length > 0 || error.name !== "FormatError") notes.push(`skipped ${error.message}`);
      });
      if (threads) yield threads;
    }
  } finally {
    progress.end();
  }
}
