// Follows the harness's README as a stranger would: packs the built packages, installs them in an empty project, writes
// each code block that names a file, and runs each sh block. Then it breaks the examples, which must fail.
import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "pith-readme-"));
const run = (command, folder = cwd) => execSync(`set -e\n${command}`, { cwd: folder, stdio: "inherit" });

function failsAfter(file, from, to, message) {
  const text = readFileSync(join(cwd, file), "utf8");
  writeFileSync(join(cwd, file), text.replace(from, to));
  const { status, stdout } = spawnSync('npx pith-harness test --proxy "node proxy.mjs"', { cwd, shell: true });
  if (status !== 1 || !stdout.includes(message)) throw new Error(`A broken ${file} exited ${status}:\n${stdout}`);
  writeFileSync(join(cwd, file), text);
}

try {
  run(`npm run -s pnpm -- -r --filter "@pith/harness..." pack --pack-destination "${cwd}/packed" >/dev/null`, root);
  run("npm init -y >/dev/null\nnpm install -D --no-audit --no-fund ./packed/*.tgz");

  const readme = readFileSync(join(root, "packages/harness/README.md"), "utf8");
  for (const [, language, file, code] of readme.matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```$/gms)) {
    if (language === "sh") run(code);
    if (!file) continue;
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), code);
  }

  failsAfter("fixtures/cli/git.json", '"-p"', '"-t"', "+blob");
  failsAfter("proxy.mjs", "answer.pipe", "answer.map(String).pipe", "differs");
  console.log("The README's examples pass, and fail when broken.");
} finally {
  rmSync(cwd, { recursive: true });
}
