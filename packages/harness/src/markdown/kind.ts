/** A Markdown file is one case: a reader who follows it from top to bottom, in one terminal. */
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { comparisonOf, redacted } from "../command/check-output.js";
import { escapePlaceholders } from "../command/placeholders.js";
import { linesOf } from "../command/refresh.js";
import { checkExit, runStep, writeFiles } from "../command/run-step.js";
import { inSandbox, type Sandbox } from "../command/sandbox.js";
import { mismatch } from "../errors.js";
import type { Case, CaseContext, FixtureKind } from "../kind.js";
import { documentLine, templateLine } from "./expected-lines.js";
import { type Prompt, readBlocks } from "./read-blocks.js";
import { Terminal } from "./terminal.js";

/** Gives the lines that the document should have, if they are others than it has and it is to be updated. */
async function runPrompt(
  prompt: Prompt,
  terminal: Terminal,
  sandbox: Sandbox,
  context: CaseContext,
): Promise<string[] | undefined> {
  const outcome = await terminal.run(prompt.command, context.signal);
  checkExit(outcome, prompt.exitCode);
  const printed = redacted(outcome.stdout.toString().replaceAll("\r\n", "\n"), sandbox.file.config.redact ?? {});
  const lines = printed.split("\n");
  while (lines.at(-1) === "") lines.pop();
  const text = lines.map((line) => `${line}\n`).join("");

  const { fits, refresh } = comparisonOf({ values: sandbox.values, captures: new Map() });
  const written = new Map(prompt.output.map((line) => [templateLine(line), line]));
  const template = prompt.output.map(templateLine).join("");
  if (fits(template, text)) return undefined;
  const anyText = prompt.output.some((line) => line.includes("{{*}}")) ? "{{*}}" : "[..]";
  const fresh = linesOf(refresh(template, text, context.update ? "update" : "diff")).map(
    (line) => written.get(line) ?? documentLine(line, anyText),
  );
  if (context.update) return fresh;
  throw mismatch("the output differs", [...prompt.output, ""].join("\n"), [...fresh, ""].join("\n"));
}

/** New lines get the margin and the line end of their command, which may stand in a list or a quotation. */
function rewrite(markdown: string, outputs: ReadonlyMap<Prompt, string[]>): string {
  const lines = linesOf(markdown);
  for (const [prompt, output] of [...outputs].reverse()) {
    const [, margin, end] = /^(.*?)\$ .*?(\r?\n)?$/s.exec(lines[prompt.line]!)!;
    lines.splice(
      prompt.outputLine,
      prompt.output.length,
      output.map((line) => `${margin}${line}${end ?? "\n"}`).join(""),
    );
  }
  return lines.join("");
}

export const kind: FixtureKind = {
  load(file) {
    const markdown = readFileSync(file.path, "utf8");
    const { actions, unmarked } = readBlocks(markdown.replace(/^\uFEFF/, ""), file);
    const skip = 'this block has "$ " prompts. Mark it "console" to run it, or add "ignore"';
    const skipped = unmarked.map((line): Case => ({ name: `line ${line + 1}`, skip, run() {} }));
    if (!actions.some(({ kind }) => kind === "prompt" || kind === "code")) return skipped;
    const from = (folder: string): string => resolve(dirname(file.path), folder);
    const dataFolder = basename(file.path, extname(file.path));

    async function follow(sandbox: Sandbox, context: CaseContext): Promise<void> {
      const outputs = new Map<Prompt, string[]>();
      let terminal: Terminal | undefined;
      for (const action of actions) {
        try {
          if (action.kind === "copy") sandbox.copy(from(action.folder));
          else if (action.kind === "file")
            writeFiles({ [escapePlaceholders(action.path)]: escapePlaceholders(action.content) }, sandbox);
          else if (action.kind === "code") {
            const [command, ...args] = action.argv.map(escapePlaceholders);
            await runStep({ command, args }, sandbox, context);
          } else {
            terminal ??= new Terminal(sandbox);
            const output = await runPrompt(action, terminal, sandbox, context);
            if (output) outputs.set(action, output);
          }
        } catch (error) {
          const command = action.kind === "prompt" ? ` ($ ${action.command})` : "";
          (error as Error).message = `line ${action.line + 1}${command}: ${(error as Error).message}`;
          // Its exit trap may have something to clean up.
          await terminal?.close(context.signal).catch(() => {});
          throw error;
        }
      }
      await terminal?.close(context.signal);
      if (outputs.size > 0) writeFileSync(file.path, rewrite(markdown, outputs));
    }

    const inputs = actions.flatMap((action) => (action.kind === "copy" ? from(action.folder) : []));
    return [
      { inputs, dataFolder, run: (context) => inSandbox(file, dataFolder, (sandbox) => follow(sandbox, context)) },
      ...skipped,
    ];
  },
};
