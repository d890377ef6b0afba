import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };

/** The entries that may load a folder's code. The hooks, the plugins' server and MCP record statistics. */
const MAY_LOAD = {
  install: ["."],
  replay: ["./replay"],
  stats: [".", "./hook", "./mcp", "./serve", "./stats"],
};

test.for(Object.entries(manifest.exports))(
  "%s loads only the install, replay and statistics code that is its job",
  ([entry, files]) => {
    const { metafile } = buildSync({
      absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
      entryPoints: [files["@pith/source"]],
      bundle: true,
      packages: "external",
      format: "esm",
      metafile: true,
      write: false,
    });
    const loaded = Object.keys(metafile.inputs).map((file) => file.split("/")[1]);
    expect(loaded.filter((folder) => MAY_LOAD[folder]?.includes(entry) === false)).toEqual([]);
  },
);
