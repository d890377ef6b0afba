import { anthropicMessages } from "./apis/anthropic.js";
import { gemini, geminiCodeAssist } from "./apis/gemini.js";
import { chatCompletions, responses } from "./apis/openai.js";
import { opencodeMessages } from "./apis/opencode.js";
import type { Dialect } from "./items.js";

const DIALECTS = [anthropicMessages, chatCompletions, responses, gemini, geminiCodeAssist, opencodeMessages];

export function pathOf(url: string): string {
  return url.split("?", 1)[0]!;
}

/** The API that a request's address belongs to. */
export function dialectOf(url: string): Dialect | undefined {
  return DIALECTS.find((dialect) => dialect.path.test(pathOf(url)));
}
