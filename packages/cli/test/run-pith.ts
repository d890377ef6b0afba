import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { onTestFinished } from "vitest";
import type { Output } from "../src/io.js";
import { loadCommand } from "../src/load-command.js";
import { main } from "../src/main.js";

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pith-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function capture(isTTY = false): Output & { bytes(): Buffer } {
  const chunks: Buffer[] = [];
  const write = (data: string | Uint8Array) => void chunks.push(Buffer.from(data));
  const stream = new Writable({ write: (chunk, _encoding, done) => done(write(chunk)) });
  return { write, stream: () => stream, closed: false, isTTY, bytes: () => Buffer.concat(chunks) };
}

/** Runs `pith` in this process, with its files in `home`. */
export async function runPith(
  args: string[],
  { home = scratch(), cwd = home, stdin = "" as string | Buffer, env = {}, terminal = false, typing = false } = {},
) {
  const input = Buffer.from(stdin);
  const stdout = capture();
  const stderr = capture(terminal);
  const code = await main(
    args,
    {
      env: { PATH: process.env.PATH, PITH_HOME: home, ...env },
      cwd,
      stdin: { chunks: () => [input], stream: () => Readable.from([input]), isTTY: typing },
      stdout,
      stderr,
    },
    loadCommand,
  );
  return { code, bytes: stdout.bytes(), stdout: stdout.bytes().toString(), stderr: stderr.bytes().toString() };
}
