import type { Options } from "tsup";

/** A name that is given a value anywhere but in its declaration, or an enum, whose declaration reads it. */
const ASSIGNED = /(?<![\w$.]|^var )[\w$]+(?= [-+*/%|&^?<>]*= |\+\+|--| \|\| \{\}\))|(?<=\+\+|--)[\w$]+/gm;

/**
 * esbuild makes a `var` of every top-level `const`, and V8 then loads and checks each table and threshold at each use,
 * which costs the reducers a tenth of their time. This gives them back.
 */
export const keepConstants: NonNullable<Options["plugins"]>[number] = {
  name: "keep-constants",
  renderChunk(code) {
    const assigned = new Set(code.match(ASSIGNED));
    return {
      code: code.replace(/^var (?=([[{]|[\w$]+(?= =)))/gm, (word, name) => (assigned.has(name) ? word : "const ")),
    };
  },
};

/** How every library is built. `PITH_NO_DTS=1` skips the declarations, which take most of the time. */
export function library(entry: Record<string, string>): Options {
  return {
    entry,
    format: "esm",
    target: "node20",
    dts: !process.env.PITH_NO_DTS,
    clean: true,
    // Which file such a name stands for is decided where the package is used.
    external: [/^#/],
    removeNodeProtocol: false,
  };
}
