/**
 * Fails on a link in the manual that leads nowhere, or to source in place of a page. A package's README is read where
 * it is installed, so it may link to no file of the repository: it gives a page's path in backticks.
 */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";

const MarkdownIt = createRequire(resolve("packages/harness/package.json"))("markdown-it");
const tokensOf = (file) => new MarkdownIt({ html: true }).parse(readFileSync(file, "utf8"), {});

/** As GitHub names them. */
function anchorsOf(file) {
  const headings = tokensOf(file).filter((_, at, all) => all[at - 1]?.type === "heading_open");
  return headings.map(({ content }) =>
    content
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function faultOf(from, target) {
  const [path, anchor] = decodeURI(target).split("#");
  const file = path ? join(dirname(from), path) : from;
  if (!existsSync(file)) return "which is not there";
  if (/(^|[\\/])src([\\/]|$)/.test(file)) return "which is source";
  return anchor && file.endsWith(".md") && !anchorsOf(file).includes(anchor) && "which has no such heading";
}

const patterns = ["README.md", "docs/*.md", "examples/*.md", "packages/*/README.md"];
const pages = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", ...patterns], {
  encoding: "utf8",
});
let links = 0;
for (const page of pages.trim().split("\n").filter(existsSync)) {
  const isShipped = page.startsWith("packages/");
  for (const token of tokensOf(page).flatMap(({ children }) => children ?? [])) {
    const link = token.attrGet("href") ?? token.attrGet("src");
    const named = isShipped && token.type === "code_inline" && /^docs\/\S+$/.exec(token.content)?.[0];
    if (!named && (!link || /^[a-z]+:/.test(link))) continue;
    links++;
    const isDead = isShipped && link && !link.startsWith("#");
    const fault = isDead ? "which is not installed with it" : faultOf(named ? "README.md" : page, named || link);
    if (!fault) continue;
    console.error(`${page} points to ${named || link}, ${fault}`);
    process.exitCode = 1;
  }
}
console.log(`Checked ${links} links`);
