import { reduce, render, unwrap } from "../src/index.js";

export function view(text, options = {}) {
  const lines = unwrap(text);
  return render(lines, reduce(lines, options).plan);
}

export const repeat = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");
