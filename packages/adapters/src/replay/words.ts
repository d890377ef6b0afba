/** A replay cannot ask the model what it would have missed, so it goes by the words that its commands went on to use. */
import { originalOf } from "@pith/router-policy";
import type { Result, Thread } from "./steps.js";

/** How many later commands count as using an output. */
const NEXT_COMMANDS = 3;

export const wordsOf = (text: string): Set<string> => new Set(text.match(/[A-Za-z_]\w{5,}/g));

/** For each result, the words that it is the first to show and that one of the next commands holds. */
export function usedWords(thread: Thread): Map<Result, string[]> {
  const commands = thread.map(({ command }) => wordsOf(command));
  const seen = new Set<string>();
  const firstShown = (text: string): string[] => [...wordsOf(text)].filter((word) => !seen.has(word) && seen.add(word));
  const used = new Map<Result, string[]>();
  for (const [at, { prompt, reply, command, results }] of thread.entries()) {
    firstShown(`${prompt}\n${reply}\n${command}`);
    const next = commands.slice(at + 1, at + 1 + NEXT_COMMANDS);
    for (const result of results) {
      used.set(
        result,
        firstShown(originalOf(result.input)).filter((word) => next.some((words) => words.has(word))),
      );
    }
  }
  return used;
}

/** The words of the texts that are in a context now. */
export class Vocabulary {
  private readonly counts = new Map<string, number>();

  add(text: string): void {
    for (const word of wordsOf(text)) this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
  }

  /** Returns the words that only this text held. */
  remove(text: string): string[] {
    for (const word of wordsOf(text)) this.counts.set(word, this.counts.get(word)! - 1);
    return [...wordsOf(text)].filter((word) => !this.has(word));
  }

  has(word: string): boolean {
    return (this.counts.get(word) ?? 0) > 0;
  }
}
