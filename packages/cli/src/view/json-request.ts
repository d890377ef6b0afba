import {
  FormatError,
  parseJson,
  parseReduceJsonOptions,
  parseToolExecution,
  type ReduceJsonOptions,
  type ToolExecution,
} from "@pith/fixture-schema";

export interface JsonRequest {
  input: ToolExecution;
  options: ReduceJsonOptions;
}

const EXECUTION_KEYS = ["toolName", "command", "argv", "stdout", "stderr", "combinedText"];

/** Reads a tool execution, bare or as `{input, options}`. */
export function readRequest(chunks: Iterable<Buffer>, maxBytes: number): JsonRequest {
  const held: Buffer[] = [];
  let size = 0;
  for (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) throw new FormatError("request", "", `is larger than ${maxBytes} bytes; use pith reduce`);
    held.push(chunk);
  }
  const value = withoutNulls(parseJson(Buffer.concat(held).toString(), "request"));
  if (isExecution(value)) return { input: parseToolExecution(value, "request"), options: {} };
  const envelope = Object(value) as { input?: unknown; options?: unknown };
  const [input, options] = [envelope.input, envelope.options].map(withoutNulls);
  if (!isExecution(input)) {
    throw new FormatError("request", "", `must have one of ${EXECUTION_KEYS.join(", ")}, at its top or in "input"`);
  }
  return { input: parseToolExecution(input, "input"), options: parseReduceJsonOptions(options ?? {}, "options") };
}

/** Many languages write a field that is not set as `null`. */
function withoutNulls(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null));
}

function isExecution(value: unknown): boolean {
  return EXECUTION_KEYS.some((key) => key in Object(value));
}
