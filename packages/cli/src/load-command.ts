import type { Command } from "./io.js";
import type { CommandName, Load } from "./main.js";

const COMMANDS: Record<CommandName, () => Promise<Command>> = {
  run: () => import("./commands/run.js"),
  reduce: () => import("./commands/reduce.js"),
  "reduce-json": () => import("./commands/reduce-json.js"),
  show: () => import("./commands/show.js"),
  ls: () => import("./commands/ls.js"),
  purge: () => import("./commands/purge.js"),
  trust: () => import("./commands/trust.js"),
  outline: () => import("./commands/outline.js"),
  verify: () => import("./commands/verify.js"),
  install: () => import("./commands/install.js"),
  uninstall: () => import("./commands/uninstall.js"),
  doctor: () => import("./commands/doctor.js"),
  hook: () => import("./commands/hook.js"),
  serve: () => import("./commands/serve.js"),
  mcp: () => import("./commands/mcp.js"),
  stats: () => import("./commands/stats.js"),
  inspect: () => import("./commands/inspect.js"),
  proxy: () => import("./commands/proxy.js"),
  replay: () => import("./commands/replay.js"),
  expr: () => import("./commands/expr.js"),
};

export const loadCommand: Load = (name) => COMMANDS[name]();
