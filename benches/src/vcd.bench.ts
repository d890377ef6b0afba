/** Scans a dump of 100 MB with `pith expr`, checks the answer, and reports the peak memory of that process. */
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { recordFigures } from "./ledger.js";

const BYTES = 100e6;
const MEMORY_BUDGET = 200e6;
const REGISTERS = 500;
const PITH = fileURLToPath(new URL("../../packages/cli/dist/pith.cjs", import.meta.url));

/** Writes the dump. Gives how many rising edges have `valid` set, and how many of those have `data` over 200. */
function writeDump(path: string): { matches: number; over: number } {
  const registers = Array.from({ length: REGISTERS }, (_, at) => `$var reg 32 r${at} register${at} [31:0] $end\n`);
  const ports = "$var reg 1 ! clk $end\n$var reg 1 % valid $end\n$var reg 8 & data [7:0] $end\n";
  let text = `$timescale 1ns $end\n$scope module top $end\n${ports}${registers.join("")}$upscope $end\n$enddefinitions $end\n`;
  let [bytes, matches, over] = [0, 0, 0];
  for (let cycle = 0; bytes < BYTES; cycle++) {
    const noise = Math.imul(cycle, 0x9e3779b1) >>> 0;
    const [valid, data] = [cycle % 3 === 0, noise >>> 24];
    text += `#${cycle * 10}\n0!\n${Number(valid)}%\nb${data.toString(2)} &\n`;
    for (let at = 0; at < 4; at++) text += `b${(noise >>> (at * 7)).toString(2)} r${(noise + at) % REGISTERS}\n`;
    text += `#${cycle * 10 + 5}\n1!\n`;
    if (valid) matches++;
    if (valid && data > 200) over++;
    if (text.length < 1e6) continue;
    appendFileSync(path, text);
    bytes += text.length;
    text = "";
  }
  return { matches, over };
}

const folder = mkdtempSync(join(tmpdir(), "pith-vcd-"));
try {
  const [dump, probe] = [join(folder, "dump.vcd"), join(folder, "probe.cjs")];
  const { matches, over } = writeDump(dump);
  writeFileSync(probe, `process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));`);
  const query = ["expr", "--waves", dump, "--on", "posedge clk iff valid", "--eval", "data > 200"];
  const { stdout, stderr } = spawnSync(process.execPath, ["-r", probe, PITH, ...query], {
    encoding: "utf8",
    maxBuffer: BYTES,
  });

  const lines = stdout.trimEnd().split("\n");
  if (lines.length !== matches || lines.filter((line) => line.endsWith("\t1")).length !== over) {
    throw new Error(`The scan gave a wrong answer. ${stderr}`);
  }
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr);
  const peak = usage.maxRSS * 1024;
  const seconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  console.log(
    `${BYTES / 1e6} MB, ${matches} matches: ${seconds.toFixed(2)} s of CPU, peak memory ${Math.round(peak / 1e6)} MB`,
  );
  await recordFigures("vcd", { peakMegabytes: peak / 1e6, cpuSeconds: seconds });
  if (peak > MEMORY_BUDGET) throw new Error(`The scan took over ${MEMORY_BUDGET / 1e6} MB`);
} finally {
  rmSync(folder, { recursive: true });
}
