import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };

/** The entries that may load a folder's code. The hooks, the plugins' server and MCP record statistics. */
const MAY_LOAD = {
  install: ["."],
  replay: ["./replay"],
  stats: [".", "./hook", "./inspect", "./mcp", "./replay", "./serve", "./stats"],
};

/** Loaded only behind an HTTP proxy. */
const AGENTS = ["http-proxy-agent", "https-proxy-agent", "socks-proxy-agent"];

/** What the docs tell users to install. The Claude Agent SDK has MCP's two as its own peers. */
const PEERS = {
  ".": AGENTS,
  "./ai-sdk": ["ai"],
  "./claude-agent-sdk": ["@modelcontextprotocol/sdk", ...AGENTS, "zod"],
  "./proxy": AGENTS,
  "./langchain": ["@langchain/core"],
  "./mcp": ["@modelcontextprotocol/sdk", "zod"],
  "./replay": ["gpt-tokenizer"],
};

describe.for(Object.entries(manifest.exports))("%s", ([entry, files]) => {
  const { inputs } = buildSync({
    absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
    entryPoints: [files["@pith/source"]],
    bundle: true,
    packages: "external",
    format: "esm",
    metafile: true,
    write: false,
  }).metafile;

  test("loads no install, replay or statistics code but its own", () => {
    const folders = Object.keys(inputs).map((file) => file.split("/")[1]);
    expect(folders.filter((folder) => MAY_LOAD[folder]?.includes(entry) === false)).toEqual([]);
  });

  test("needs only its own optional peers", () => {
    const imported = Object.values(inputs).flatMap(({ imports }) => imports.map(({ path }) => `/${path}/`));
    const needed = Object.keys(manifest.peerDependencies).filter((peer) => imported.join().includes(`/${peer}/`));
    expect(needed).toEqual(PEERS[entry] ?? []);
  });
});
