/** Type words are not reserved: one is a type only if a `'` follows, so these parsers look ahead and step back. */
import { namedTypes, vector } from "../types.js";
import type { CastTarget, Name } from "./ast.js";
import type { Cursor } from "./cursor.js";
import { isWidth } from "./lex.js";

/** Reads a cast target up to its `'`, or `type(name)` up to its `::`. Otherwise reads nothing. */
export function parseType(cursor: Cursor): CastTarget | undefined {
  const start = cursor.position;
  const target = typeWords(cursor);
  const { text } = cursor.peek();
  if (target && (text === "'" || (text === "::" && "typeOf" in target))) return target;
  cursor.position = start;
  return undefined;
}

function typeWords(cursor: Cursor): CastTarget | undefined {
  const sign = cursor.accept("signed") ?? cursor.accept("unsigned");
  const signed = sign?.text === "signed";
  const states = cursor.accept("bit") ?? cursor.accept("logic");
  if (states) {
    const width = cursor.peek().text === "[" && !isSelect(cursor) ? vectorWidth(cursor) : 1;
    return { type: vector(width, signed, states.text === "logic") };
  }
  if (sign) return { signed };

  const { text } = cursor.next();
  if (text === "type" && cursor.peek().text === "(") return { typeOf: signalName(cursor) };
  const named = text !== "event" && Object.hasOwn(namedTypes, text);
  return named ? { type: namedTypes[text as keyof typeof namedTypes] } : undefined;
}

/** Whether the bracket closes with no `'` after it, as in `bit[i]` of a signal named `bit`. */
function isSelect(cursor: Cursor): boolean {
  for (let ahead = 0, depth = 0; cursor.peek(ahead).kind !== "end"; ahead++) {
    const { text } = cursor.peek(ahead);
    if (text === "[") depth++;
    if (text === "]" && --depth === 0) return cursor.peek(ahead + 1).text !== "'";
  }
  return false;
}

function vectorWidth(cursor: Cursor): number {
  const open = cursor.next();
  const { literal: form } = cursor.peek();
  const width = form?.kind === "integer" && !form.literal.base ? Number(form.literal.digits) : 0;
  if (!isWidth(width)) cursor.fail("CAST", cursor.peek().span, "the width of a cast is a decimal from 1 to 4294967295");
  cursor.next();
  if (!cursor.accept("]")) cursor.expected("']' after the width, as in logic[8]", "CAST", open.span);
  return width;
}

function signalName(cursor: Cursor): Name {
  const open = cursor.next();
  if (cursor.peek().kind === "end") cursor.expected("a name and ')'", "UNMATCHED-OPEN", open.span);
  if (cursor.peek().kind !== "name") cursor.expected("a name", "CAST");
  const name = cursor.next();
  if (!cursor.accept(")")) cursor.expected("')' after the name", "CAST", open.span);
  return name;
}
