import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";

const browser = ["chromium", "google-chrome"].find((name) => spawnSync(name, ["--version"]).status === 0);

const contents = `
  import { compileCondition } from "../src/index.js";
  import { openVcd, queryVcd } from "../src/vcd/index.js";
  (async () => {
    const vcd = await openVcd(["$var wire 40 ! v $end $enddefinitions $end #0 b1 ! #5 b11 !"]);
    const { value } = await queryVcd(vcd, { values: ["v << 33"] }).next();
    document.body.textContent = [compileCondition("a.b > 1")({ a: { b: 2 } }), value.time, value.values[0].integer];
  })();`;

test("runs in a browser that forbids eval", ({ skip }) => {
  if (!browser && !process.env.CI) skip("needs chromium or google-chrome on the PATH");
  const folder = mkdtempSync(join(tmpdir(), "pith-browser-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
  });
  const page = join(folder, "page.html");
  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">`;
  writeFileSync(page, `${policy}<body><script>${outputFiles[0].text}</script>`);

  const flags = ["--headless", "--no-sandbox", "--disable-background-networking", `--user-data-dir=${folder}/profile`];
  const dom = execFileSync(browser ?? "chromium", [...flags, "--dump-dom", pathToFileURL(page).href], {
    stdio: "pipe",
  });
  expect(dom.toString()).toContain(`<body>true,5,${3n << 33n}</body>`);
});
