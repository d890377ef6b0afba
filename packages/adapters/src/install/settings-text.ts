/**
 * Edits JSON with comments without reformatting it. Adding only inserts text, so cutting the same spans out again
 * gives the file back byte for byte. (`modify` of jsonc-parser rewrites the neighbouring lines.)
 */
import {
  createScanner,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { type Fields, fieldsOf } from "../json-value.js";
import { InstallError } from "./install-error.js";

export interface Span {
  offset: number;
  length: number;
}

type Piece = [offset: number, text: string];
type Path = readonly (string | number)[];

/** A settings file's text, and its name for errors. */
export interface SettingsText {
  file: string;
  text: string;
}

/** The parser recurses. Real settings are under ten levels deep. */
const MAX_DEPTH = 200;

function rootOf({ file, text }: SettingsText): Node | undefined {
  const errors: ParseError[] = [];
  let depth = 0;
  const enter = (): void => {
    if (++depth > MAX_DEPTH) throw new InstallError("bad-settings", `${file} is nested too deeply`);
  };
  const leave = (): void => void depth--;
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
  const root = parseTree(text.replace(/^\uFEFF/, " "), errors, { allowEmptyContent: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new InstallError("bad-settings", `${file} is not valid JSON (line ${line}: ${cause}); fix it and try again`);
  }
  if (root && root.type !== "object") throw new InstallError("bad-settings", `${file} must hold a JSON object`);
  return root;
}

/** Of two equal keys the last counts, as for the hosts. */
function childOf(node: Node, key: string | number): Node | undefined {
  if (typeof key === "number") return node.children?.[key];
  return node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

export function valueOfSettings(settings: SettingsText): Fields {
  const root = rootOf(settings);
  return fieldsOf(root && getNodeValue(root));
}

export interface Edited {
  text: string;
  spans: Span[];
}

/** Puts `added` at `path`, making what is missing of it. Where a list is there, a list of one is added to its end. */
export function add(settings: SettingsText, path: readonly string[], added: string | [unknown]): Edited {
  const { file, text } = settings;
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const nested = (keys: readonly string[]): unknown =>
    keys.reduceRight<unknown>((inner, key) => ({ [key]: inner }), added);
  const print = (value: unknown, indent: string): string =>
    JSON.stringify(value, null, unit).replaceAll("\n", eol + indent);

  let node = rootOf(settings);
  if (!node) return insert(text, [[text.length, `${text.trim() && eol}${print(nested(path), "")}${eol}`]]);
  let depth = 0;
  for (let child: Node | undefined; depth < path.length; depth++, node = child) {
    child = childOf(node, path[depth]!);
    if (!child) break;
    const type = depth === path.length - 1 ? "array" : "object";
    if (child.type !== type) {
      throw new InstallError("bad-settings", `${file}: ${path.slice(0, depth + 1).join(".")} must be an ${type}`);
    }
  }

  const key = depth < path.length ? `${JSON.stringify(path[depth])}: ` : "";
  const value = key ? nested(path.slice(depth + 1)) : added[0];
  const last = node.children?.at(-1);
  const close = node.offset + node.length - 1;
  // After the last member and any comments on it.
  const end = text.slice(0, close).trimEnd().length;
  const isOneLine = !text.slice(node.offset, close).includes("\n");
  if (last && isOneLine) return insert(text, [[end, `, ${key}${JSON.stringify(value)}`]]);

  const outer = indentAt(text, node.offset);
  const indent = last ? indentAt(text, last.offset) : outer + unit;
  const member = `${eol}${indent}${key}${print(value, indent)}${isOneLine ? eol + outer : ""}`;
  const pieces: Piece[] = [[end, member]];
  if (last) pieces.push([last.offset + last.length, ","]);
  return insert(text, pieces);
}

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))![0];

function insert(text: string, pieces: Piece[]): Edited {
  return {
    text: pieces.reduce((all, [offset, piece]) => all.slice(0, offset) + piece + all.slice(offset), text),
    spans: pieces.map(([offset, piece]) => ({ offset, length: piece.length })),
  };
}

/** Undoes the insertions of `add`. */
export function cut(text: string, spans: readonly Span[]): string {
  return spans.reduceRight((all, { offset, length }) => all.slice(0, offset) + all.slice(offset + length), text);
}

/** Takes out the member at `path` with its comma. Comments around it stay. */
export function remove(settings: SettingsText, path: Path): string {
  const { text } = settings;
  const value = path.reduce<Node>((node, key) => childOf(node, key)!, rootOf(settings)!);
  const member = value.parent!.type === "property" ? value.parent! : value;
  const siblings = member.parent!.children!;
  const end = member.offset + member.length;
  const spaceStart = text.slice(0, member.offset).trimEnd().length;
  // A line comment before the member still needs its line break.
  const keepsBreak = text.slice(text.lastIndexOf("\n", spaceStart - 1) + 1, spaceStart).includes("//");
  const start = keepsBreak && !/^,?[ \t]*\r?\n/.test(text.slice(end)) ? member.offset : spaceStart;
  const spans = [{ offset: start, length: end - start }];

  const beforeComma = member === siblings.at(-1) ? siblings.at(-2) : member;
  if (beforeComma) {
    const scanner = createScanner(text, true);
    scanner.setPosition(beforeComma.offset + beforeComma.length);
    scanner.scan();
    spans.push({ offset: scanner.getTokenOffset(), length: 1 });
  }
  return cut(
    text,
    spans.sort((a, b) => a.offset - b.offset),
  );
}
