/**
 * Applies the changesets. The command bundles the other packages, but Changesets takes them for tools of its build and
 * would not release it for their changes, so this gives it a changeset when it has none.
 */
import { execSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const frontMatters = readdirSync(".changeset")
  .filter((file) => file.endsWith(".md"))
  .map((file) => /^---(.*?)^---/ms.exec(readFileSync(`.changeset/${file}`, "utf8"))?.[1] ?? "")
  .join("");
if (frontMatters.includes("@pith/") && !frontMatters.includes("@pith/cli")) {
  writeFileSync(".changeset/bundled.md", '---\n"@pith/cli": patch\n---\n\nUpdate the bundled packages.\n');
}
execSync("changeset version", { stdio: "inherit" });

// An install from git gives the root package, which is the command under another name.
const { version } = JSON.parse(readFileSync("packages/cli/package.json", "utf8"));
execSync(`npm pkg set version=${version}`, { stdio: "inherit" });
