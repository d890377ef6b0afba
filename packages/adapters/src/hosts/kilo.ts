/** Kilo is a fork of opencode 1, with its plugin API and its tools. */
import { join } from "node:path";
import type { Host } from "./host.js";
import { opencode } from "./opencode.js";

export const kilo: Host = {
  ...opencode,
  title: "Kilo",
  bin: "kilo",
  userFolder: (env, home) => join(env.XDG_CONFIG_HOME || join(home, ".config"), "kilo"),
  projectFolder: ".kilo",
  plugin: { program: "kilo", file: "plugins/pith.js" },
  limits: [
    "The ask, explore, orchestrator and plan agents may not fetch what is folded, so nothing is folded for them.",
  ],
};
