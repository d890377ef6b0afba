#!/usr/bin/env node
import { main } from "./main.js";

const { env, stdout, stderr } = process;

// A reader that has seen enough, such as `head`, is no fault.
stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await main(process.argv.slice(2), { env, cwd: process.cwd(), stdout, stderr });
