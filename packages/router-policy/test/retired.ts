import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor } from "../src/index.js";
import { prose, result } from "./histories.js";

export const reply = (chars = 400) => ({ role: "assistant", chars });
export const tool = (toolName, args, stdout) => ({ role: "tool", input: { toolName, args, stdout }, call: args });
export const read = (file_path, seed, more = {}) => tool("Read", { file_path, ...more }, prose(seed, 60));
export const run = (command, seed, exitCode = 0) => ({
  role: "tool",
  input: { command, stdout: prose(seed, 40), exitCode },
});
export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
export const isRetired = ({ view }) => view.report.family === "retired";
export const END_OF_TURN = [reply(), { role: "user", chars: 20 }];

/** The results of `subject`, then of some replies with a large output and `beside` each, after the batch that `end` allows. */
export async function after(
  subject,
  { beside = (_at) => [], replies = 16, end = END_OF_TURN, start = [], ...options } = {},
) {
  const store = new MemoryStore();
  const filler = times(replies, (at) => [reply(), result(`./job ${at}`, prose(1000 + at, 150)), ...beside(at)]);
  const items = [...start, ...subject.flatMap((item) => [reply(), item]), ...filler.flat(), ...end];
  const { results, report } = await createCompactor({ store }).editHistory(items, {
    model: "claude-opus-5-5",
    ...options,
  });
  if (!report.batch) throw new Error("There was no batch");
  return Object.assign(results, { store });
}
