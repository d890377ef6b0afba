import { resolvePath } from "./paths.js";
import { isString, isWords, type Tool } from "./tool.js";
import { type FileAccess, type Printed, patchedFiles } from "./trace.js";

const WRITES = /(?:^|_)(?:write|create)(?:_|$)/;
const EDITS = /edit|replace|patch|insert|update|delete|rename/;
const RANGE_KEY = /^(offset|limit|head|tail|pages|cell_?id)$|range|line/i;

const within = (cwd: string | undefined, files: readonly FileAccess[]): FileAccess[] =>
  files.map((file) => ({ ...file, path: resolvePath(cwd, file.path) }));

/** Of a shell line, from what it changes and prints. */
export function filesOfLine(changes: readonly FileAccess[], printed: readonly Printed[], cwd?: string): FileAccess[] {
  const reads = printed.flatMap(({ isOutput, path, range }): FileAccess[] =>
    isOutput || path === undefined ? [] : [{ path, access: "read", ...(range !== undefined && { range }) }],
  );
  return within(cwd, [...changes, ...reads]).filter(({ path }) => !/[*?$`{]/.test(path));
}

/** Of a tool that reads or edits. */
export const filesOfTool = (tool: Tool): FileAccess[] => within(tool.cwd, namedBy(tool));

function namedBy({ name, args, path }: Tool): FileAccess[] {
  // An editor with subcommands says what it does in an argument.
  const verb = [args.command, args.type].find((word) => isString(word) && /^\w+$/.test(word)) ?? name;
  const access = WRITES.test(String(verb)) ? "write" : EDITS.test(String(verb)) ? "edit" : "read";
  if (path === undefined && access === "edit") return Object.values(args).filter(isString).flatMap(patchedFiles);
  const bounds = access === "read" ? Object.entries(args).filter(([key, at]) => RANGE_KEY.test(key) && at != null) : [];
  const range = bounds.map(([key, at]) => `${key}=${JSON.stringify(at)}`).sort();
  const paths = path === undefined ? ([args.paths, args.include].find(isWords) ?? []) : [path];
  return paths
    .filter((file) => !file.includes("*"))
    .map((file) => ({ path: file, access, ...(range.length > 0 && { range: range.join(" ") }) }));
}
