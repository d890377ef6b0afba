import type { Options } from "tsup";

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
