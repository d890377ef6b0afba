import { isDeepStrictEqual } from "node:util";
import type { Fields } from "../json-value.js";
import { isToolCall, type Message } from "./api/message.js";
import { contrast, type Difference } from "./difference.js";

/** Other APIs do not tell these from the end of a turn. */
const plainStop = (reason: unknown): unknown =>
  reason === "stop_sequence" || reason === "pause_turn" ? "end_turn" : reason;

/**
 * What a proxy changed in a reply. It may count tokens in its own way, which the assertions' minimums cover. Across two
 * APIs, ids, signatures and the borders between blocks are its own too.
 */
export function compareMessages(served: Message, got: Message, translated: boolean): Difference[] {
  const differences: Difference[] = [];
  const expect = (aspect: string, subject: string, read: (message: Message) => unknown): void => {
    const [expected, actual] = [read(served), read(got)];
    if (!isDeepStrictEqual(expected, actual))
      differences.push({ aspect: `reply.${aspect}`, problem: `${subject}: ${contrast(expected, actual)}` });
  };
  const joined = (type: string) => (message: Message) =>
    message.blocks.flatMap((block) => (block.type === type ? block[type] : [])).join("");
  const callsOf = ({ blocks }: Message): Fields[] =>
    blocks.filter(translated ? ({ type }) => type === "tool_use" : isToolCall);

  if (served.error && !got.error)
    return [{ aspect: "reply.error", problem: "the upstream's error did not reach the client" }];
  if (translated && served.error) {
    const said = String(served.error.message ?? "");
    // A proxy may wrap it, also as JSON.
    const heard = String(got.error?.message);
    const arrived = heard.includes(said) || heard.includes(JSON.stringify(said).slice(1, -1));
    if (!arrived) expect("error", "the error's message differs", ({ error }) => error?.message);
    return differences;
  }
  expect("error", "the error differs", ({ error }) => error);
  if (got.error && !served.error) return differences;

  expect("text", "the text differs", joined("text"));
  expect("thinking", "the thinking differs", joined("thinking"));
  expect("toolCalls", "the tools called differ", (message) => callsOf(message).map(({ name }) => name));
  for (const [at, { name }] of callsOf(served).entries()) {
    if (callsOf(got)[at]?.name === name)
      expect("toolCalls", `the input of call ${at + 1} (${name}) differs`, (message) => callsOf(message)[at]!.input);
  }
  expect("stopReason", "the stop reason differs", ({ stopReason }) =>
    translated ? plainStop(stopReason) : stopReason,
  );
  if (translated) return differences;

  const thoughts = ({ blocks }: Message): Fields[] => blocks.filter(({ type }) => String(type).endsWith("thinking"));
  expect("thinking", "a thinking block or its signature differs", (message) =>
    thoughts(message).map(({ thinking: _, ...rest }) => rest),
  );
  // What has been compared is left out, so that allowing it above allows it here.
  const changed = (aspect: string): boolean => differences.some((one) => one.aspect === `reply.${aspect}`);
  expect("blocks", "the blocks differ", (message) =>
    message.blocks
      .filter(
        (block) =>
          !(changed("thinking") && thoughts(message).includes(block)) && !(changed("toolCalls") && isToolCall(block)),
      )
      .map((block) => (changed("text") && block.type === "text" ? { ...block, text: "" } : block)),
  );
  return differences;
}
