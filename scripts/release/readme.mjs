/**
 * Follows a README as a stranger would, from top to bottom. A block marked `file=PATH` is written there, any other
 * `sh` or `js` block is run, and the packages that the code imports are installed first.
 */
import assert from "node:assert/strict";
import { isBuiltin } from "node:module";
import ts from "typescript";

const BLOCK = /^```(?<language>\w+)(?: file=(?<file>\S+))?\r?\n(?<code>.*?)^```\r?$/gms;

function packagesOf(code) {
  return ts
    .preProcessFile(code)
    .importedFiles.map(({ fileName }) => fileName)
    .filter((specifier) => !specifier.startsWith(".") && !isBuiltin(specifier))
    .map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]);
}

/** `install` is given the names of the imported packages. */
export function followReadme(project, readme, install) {
  const blocks = [...readme.matchAll(BLOCK)].map(({ groups }) => groups);
  install([...new Set(blocks.filter(({ language }) => language === "js").flatMap(({ code }) => packagesOf(code)))]);

  let ran = 0;
  for (const { language, file, code } of blocks) {
    if (file) {
      project.write(file, code);
    } else if (language === "sh") {
      project.run("bash", "-e", "-o", "pipefail", "-c", code);
      ran++;
    } else if (language === "js") {
      const example = `example-${++ran}.mjs`;
      project.write(example, code);
      project.run("node", example);
    } else {
      assert.ok(["json", "text"].includes(language), `a ${language} block cannot be run`);
    }
  }
  assert.ok(ran > 0, "the README has no example");
}
