import type { ToolExecution } from "@pith/fixture-schema";
import type { CompactOptions } from "@pith/router-policy";
import { Calls } from "../proxy/calls.js";
import { frameOf } from "../proxy/frames.js";

export interface Result {
  input: ToolExecution;
  options?: CompactOptions;
}

/** One request to the model, and what came of it. */
export interface Step {
  /** New text before the reply that is no tool's output. */
  prompt: string;
  reply: string;
  /** The arguments of the reply's calls. */
  command: string;
  results: Result[];
}

/** Steps of which each has all the earlier ones in its context. A host's summary or a sub-agent starts another. */
export type Thread = Step[];

/** Makes threads of a host's messages. Calls and results are read as the proxy reads them. */
export class ThreadBuilder {
  readonly threads: Thread[] = [[]];
  /** What the host sends before every thread. */
  instructions = "";
  private readonly calls = new Calls();
  private prompt = "";
  private replying = false;

  user(text: string): void {
    if (text === "") return;
    this.prompt += `${text}\n`;
    this.replying = false;
  }

  assistant(text: string): void {
    this.step().reply += text;
  }

  call(id: string, name: string, input: unknown): void {
    const step = this.step();
    step.reply += name + (typeof input === "string" ? input : JSON.stringify(input ?? {}));
    step.command += `${stringsOf(input).join("\n")}\n`;
    this.calls.add(id, { name, input });
  }

  /** `impliedExitCode` counts where the text gives none. */
  result(id: string, texts: readonly string[], impliedExitCode?: number): void {
    const call = this.calls.get(id);
    const step = this.threads.at(-1)!.at(-1);
    for (const text of texts) {
      const frame = frameOf(text, call.kind === "shell");
      this.user(step ? frame.fill(frame.outputs.map(() => "")) : text);
      for (const { text: combinedText, exitCode = impliedExitCode, running } of frame.outputs) {
        if (running) this.calls.keepsRunning(running, call);
        step?.results.push({ input: { ...call.execution, combinedText, exitCode }, options: call.options });
      }
    }
    this.replying = false;
  }

  /** The host has replaced the history by a summary. */
  restart(): void {
    this.threads.push([]);
    this.prompt = "";
    this.replying = false;
  }

  private step(): Step {
    const thread = this.threads.at(-1)!;
    if (!this.replying) {
      const prompt = (thread.length === 0 ? this.instructions : "") + this.prompt;
      thread.push({ prompt, reply: "", command: "", results: [] });
    }
    this.prompt = "";
    this.replying = true;
    return thread.at(-1)!;
  }
}

function stringsOf(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsOf) : [];
}
