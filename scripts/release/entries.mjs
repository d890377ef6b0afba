/** Imports every entry point of an installed package, and type-checks a consumer of all that they export. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { root } from "./project.mjs";

function specifiersOf(project, { name, exports = {} }) {
  return Object.keys(exports).flatMap((key) => {
    if (!key.endsWith("/*")) return posix.join(name, key);
    const files = readdirSync(join(project.folder, "node_modules", name, exports[key].slice(0, -1)));
    return files.map((file) => posix.join(name, key.replace("*", file)));
  });
}

/**
 * Gives the names that each module exports. An entry other than the main one is passed over if all that it lacks is
 * one of the `absent` packages.
 */
export function importEntries(project, manifest, absent = []) {
  const specifiers = specifiersOf(project, manifest);
  const isJson = (specifier) => specifier.endsWith(".json");
  const loads = specifiers.filter(isJson).map((specifier) => `require("${specifier}");`);
  project.run("node", "--input-type=commonjs", "--eval", loads.join("") || "0");

  const names = {};
  for (const specifier of specifiers.filter((each) => !isJson(each))) {
    const script = `console.log(JSON.stringify(Object.keys(await import("${specifier}"))))`;
    try {
      names[specifier] = JSON.parse(project.run("node", "--input-type=module", "--eval", script));
    } catch (error) {
      const lacksPeer = absent.some((peer) => error.message.includes(`Cannot find package '${peer}'`));
      if (lacksPeer && specifier !== manifest.name) continue;
      throw error;
    }
    assert.notDeepEqual(names[specifier], [], `${specifier} exports nothing`);
  }
  return names;
}

/** Fails if a name has no declaration, or if our declarations have an error. Those of other packages are not judged. */
export function checkTypes(project, names) {
  const consumer = Object.entries(names).map(
    ([specifier, exported], at) =>
      `export { ${exported.map((name) => `${name} as ${name}_${at}`).join(", ")} } from "${specifier}";\n`,
  );
  if (consumer.length === 0) return;
  project.write("consumer.ts", consumer.join(""));
  const program = ts.createProgram([join(project.folder, "consumer.ts")], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    lib: ["lib.es2023.d.ts"],
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
  });
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => /\/(consumer\.ts|@pith\/[^/]+\/(?!node_modules\/).*)$/.test(fileName));
  const errors = ours.flatMap((file) => ts.getPreEmitDiagnostics(program, file));
  if (errors.length > 0) throw new Error(ts.formatDiagnostics(errors, ts.createCompilerHost({})));
}
