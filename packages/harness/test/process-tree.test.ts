import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { AS_TREE, endTree } from "../src/process-tree.js";

test("a program that leads no process group is ended too", async () => {
  const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 5000)"]);
  const exit = once(child, "exit");
  await endTree(child);
  expect(await exit).toEqual([null, "SIGKILL"]);
});

test("a daemon that got away cannot hold the pipes open", async () => {
  const script = `const daemon = child_process.spawn("sleep", ["20"], { detached: true, stdio: "inherit" });
    daemon.unref();
    console.log(String(daemon.pid));`;
  const child = spawn(process.execPath, ["-e", script], AS_TREE);
  const [[pid]] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
  onTestFinished(() => void process.kill(Number(pid)));
  await endTree(child);
  expect([child.stdout.destroyed, child.stderr.destroyed]).toEqual([true, true]);
});
