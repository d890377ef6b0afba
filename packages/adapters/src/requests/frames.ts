/**
 * A host frames what a tool printed: header lines, notes after it, or a JSON object around it. The frame is the host's
 * word to the model and stays as it is. This finds the output inside, and what the frame says about it.
 */
import { splitEnding } from "../hosts/endings.js";
import { takeApart } from "../hosts/gemini-frame.js";
import { type Span, scanJson, splice } from "./json-spans.js";

export interface Output {
  text: string;
  exitCode?: number;
  /** The program has not ended, and polls name it so: `session_id 7`. */
  running?: string;
}

export interface Frame {
  outputs: Output[];
  /** The whole text, with a view in place of each output. */
  fill(views: readonly string[], isRetired?: boolean): string;
}

/** Claude Code's header, then Codex's. */
const HEADER =
  /^Exit code -?\d+\n|^(?:Command: [^\n]*\n(?:[^\n]*\n){0,200}?(?=Chunk ID:))?(?:(?:Chunk ID:|Wall time|Process |Script |Exit code:|Original token|Total output)[^\n]*\n){1,8}Output:\n/;
/** What Codex says of a run beside how it ended. It is as long as a digest, and goes with the output that it was about. */
const BOOKKEEPING =
  /^(?:Chunk ID:|Wall time|Original token count:|Total output lines:|Script completed$|Output:$).*\n/gm;
const BOOKKEEPING_KEYS = /(?<!\\)"(?:chunk_id|wall_time_seconds|original_token_count)":[^,{}]*,/g;
/** What Claude Code says after an edit, which is no longer so once the edit is retired. */
const IN_CONTEXT = / \(file state is current in your context[^()\n]*\)$/m;
const EXIT_CODE = /^(?:Exit code:?|Process exited with code) (-?\d+)$/m;
const RUNNING = /^(?:Process|Script) running with (session|cell) ID (\S+)$/m;
/** Where the notes of Claude Code and opencode begin. `persisted-output` is a preview that names the whole. */
const NOTES = /(?:^|\n)<(?:system-reminder|persisted-output|bash_metadata|shell_metadata)>/;

/** `isShell` allows for a JSON object around the output. From any other tool, JSON is the output. */
export function frameOf(text: string, isShell: boolean): Frame {
  const parts = text.startsWith("<untrusted_context") && takeApart(text, isShell);
  if (parts)
    return { outputs: [{ text: parts.output, exitCode: parts.exitCode }], fill: ([view]) => parts.frame(view!) };
  const header = HEADER.exec(text)?.[0] ?? "";
  const rest = text.slice(header.length);
  // What a script has printed may come with the script's header, or in a text of its own.
  const printed = isShell && (!header || header.startsWith("Script completed\n")) && resultsIn(rest);
  if (printed && (!header || printed.outputs.length > 0))
    return {
      outputs: printed.outputs,
      fill: (views, isRetired) => (isRetired ? briefly(header, "") : header) + printed.fill(views, isRetired),
    };
  const ended = isShell && !header ? splitEnding(text) : undefined;
  if (ended?.ending)
    return { outputs: [{ text: ended.output, exitCode: ended.exitCode }], fill: ([view]) => view + ended.ending };

  const end = rest.trimEnd().endsWith(">") ? (NOTES.exec(rest)?.index ?? rest.length) : rest.length;
  const facts = header.slice(Math.max(0, header.lastIndexOf("Chunk ID:")));
  const code = EXIT_CODE.exec(facts)?.[1];
  const running = RUNNING.exec(facts);
  const output: Output = {
    text: rest.slice(0, end),
    exitCode: code === undefined ? undefined : Number(code),
    running: running ? `${running[1]}_id ${running[2]}` : undefined,
  };
  return {
    outputs: [output],
    fill: ([view], isRetired) =>
      (isRetired ? briefly(facts, view!) + view!.replace(IN_CONTEXT, "") : header + view) + rest.slice(end),
  };
}

/** What a digest still needs of a header. Its mark says the exit code of a run. */
function briefly(header: string, digest: string): string {
  const kept = header.replace(BOOKKEEPING, "");
  const says =
    /^… old [^\n]*, exit code /.test(digest) || (digest.startsWith("… old ") && EXIT_CODE.exec(kept)?.[1] === "0");
  return says ? kept.replace(new RegExp(`${EXIT_CODE.source}\\n`, "m"), "") : kept;
}

const CODEX_RESULT = /"chunk_id":"\w+","wall_time_seconds"/;

const resultsIn = (text: string): Frame | undefined =>
  (/^\s*[[{]/.test(text) ? envelopeFrame(text) : undefined) ??
  (CODEX_RESULT.test(text) ? frameOfLines(text) : undefined);

/** A script may print labels and several results, and Codex puts a warning before a print that it has cut. */
function frameOfLines(text: string): Frame {
  const lines = text.split("\n").map((line) => {
    const start = CODEX_RESULT.test(line) ? line.search(/\[?\{"/) : -1;
    return { line, start, frame: start < 0 ? undefined : envelopeFrame(line.slice(start)) };
  });
  return {
    outputs: lines.flatMap(({ frame }) => frame?.outputs ?? []),
    fill(views, isRetired) {
      const rest = [...views];
      const filled = lines.map(({ line, start, frame }) =>
        frame ? line.slice(0, start) + frame.fill(rest.splice(0, frame.outputs.length), isRetired) : line,
      );
      return filled.join("\n");
    },
  };
}

/** Where scripts keep results: `Promise.allSettled` gives `value`, and older Codex puts the exit code in `metadata`. */
const ENVELOPE_KEYS: ReadonlySet<string> = new Set(["value", "result", "results", "metadata"]);
const EXIT_KEYS = ["exit_code", "exitCode", "returncode"];

function envelopeFrame(text: string): Frame | undefined {
  // A lone surrogate would not survive the way through bytes.
  const source = Buffer.from(text);
  const root = /\p{Surrogate}/u.test(text) ? undefined : scanJson(source, ENVELOPE_KEYS);
  const found = root ? outputsIn(root) : [];
  if (found.length === 0) return undefined;
  return {
    outputs: found.map(({ output }) => output),
    fill(views, isRetired) {
      const edits = found.flatMap(({ span, output }, at) =>
        views[at] === output.text ? [] : [{ start: span.start, end: span.end, json: JSON.stringify(views[at]) }],
      );
      const filled = splice(source, edits).toString();
      return isRetired ? filled.replace(BOOKKEEPING_KEYS, "") : filled;
    },
  };
}

function outputsIn(node: Span): { span: Span; output: Output }[] {
  const facts = node.get("metadata") ?? node;
  const code = EXIT_KEYS.map((key) => facts.get(key)?.value()).find(Number.isInteger) as number | undefined;
  const session = node.get("chunk_id") && node.get("session_id")?.value();
  if (code === undefined && !node.get("chunk_id")) {
    return node.children.flatMap(outputsIn);
  }
  const running = session === undefined ? undefined : `session_id ${session}`;
  return ["output", "stdout", "stderr"].flatMap((key) => {
    const text = node.text(key);
    return text === undefined ? [] : [{ span: node.get(key)!, output: { text, exitCode: code, running } }];
  });
}
