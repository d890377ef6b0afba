/** Hands the execution on standard input to the `reduce-json` program in the arguments, in the form that suits it. */
import { spawnSync } from "node:child_process";
import { json } from "node:stream/consumers";
import type { ToolExecution } from "@pith/fixture-schema";
import { forPeer } from "./for-peer.js";

const [program, ...args] = process.argv.slice(2);
const input = JSON.stringify(forPeer((await json(process.stdin)) as ToolExecution));
const { status, error } = spawnSync(program!, args, { input, stdio: ["pipe", "inherit", "inherit"] });
if (error) console.error(error.message);
process.exitCode = status ?? 1;
