import { isIndex } from "./path.js";

/** All that any of some values holds, which is what tells a misspelt field from one that a row happens to lack. */
export class Shape {
  readonly keys = new Map<string, Shape>();
  /** What the items of its lists hold. */
  items: Shape | undefined;
  /** Whether it was ever a string, a number or a boolean. */
  scalar = false;
}

/** Deeper than this, any path is let through unchecked. */
const DEPTH = 12;

export function gather(value: unknown, shape: Shape, depth = 0): void {
  if (value === null || depth > DEPTH) return;
  if (typeof value !== "object") shape.scalar = true;
  else if (Array.isArray(value)) {
    shape.items ??= new Shape();
    for (const item of value) gather(item, shape.items, depth + 1);
  } else {
    for (const key in value) {
      const inner = shape.keys.get(key) ?? shape.keys.set(key, new Shape()).get(key)!;
      gather(value[key as keyof object], inner, depth + 1);
    }
  }
}

/** Whether the path may lead somewhere. Under what was only ever null or empty, nothing is known to be wrong. */
export function admits(shape: Shape, keys: readonly string[], from = 0): boolean {
  const { keys: known, items, scalar } = shape;
  if (from === keys.length || (known.size === 0 && !items && !scalar)) return true;
  const first = keys[from]!;
  if (first === "length" && from === keys.length - 1 && (scalar || items)) return true;
  if (items && admits(items, keys, isIndex(first) ? from + 1 : from)) return true;
  // A key may itself hold dots.
  for (let at = from, key = first; at < keys.length; key += `.${keys[++at]}`) {
    const inner = known.get(key);
    if (inner && admits(inner, keys, at + 1)) return true;
  }
  return false;
}

/** The paths to the values that hold no keys, as a condition would write them. */
export function pathsOf({ keys, items }: Shape, path = ""): string[] {
  const inner = [...keys].flatMap(([key, shape]) => pathsOf(shape, path ? `${path}.${key}` : key));
  const all = items ? [...inner, ...pathsOf(items, path)] : inner;
  return all.length > 0 ? all : [path];
}
