// Fails if a package's source imports a package above it in the architecture's table, or one that it does not declare.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative } from "node:path";
import ts from "typescript";

const BELOW_THE_ROUTER = ["reducer-core", "ccr-cache", "expr-engine", "fixture-schema"];
const MAY_USE = {
  cli: ["harness", "adapters", "router-policy", ...BELOW_THE_ROUTER],
  harness: ["adapters", "router-policy", ...BELOW_THE_ROUTER],
  adapters: ["router-policy", ...BELOW_THE_ROUTER],
  "router-policy": BELOW_THE_ROUTER,
  "reducer-core": ["fixture-schema"],
  "ccr-cache": [],
  "expr-engine": [],
  "fixture-schema": [],
};
const RUNS_ANYWHERE = ["reducer-core", "expr-engine", "fixture-schema"];
/** They hold copies of other packages, so what they need only to be built counts too. */
const BUNDLES = ["cli", "ccr-cache", "reducer-core"];

function faultOf(name, declared, file, specifier) {
  if (specifier.startsWith(".")) {
    return relative(`packages/${name}`, join(dirname(file), specifier)).startsWith("..") && "is in another package";
  }
  if (specifier.startsWith("#")) return false;
  if (isBuiltin(specifier)) return RUNS_ANYWHERE.includes(name) && "is only in Node";
  const [dependency] = /^(@[^/]+\/)?[^/]+/.exec(specifier);
  if (dependency.startsWith("@pith/") && !MAY_USE[name].includes(dependency.slice(6))) return "is not below it";
  return !declared.has(dependency) && "is not a declared dependency";
}

let imports = 0;
for (const name of readdirSync("packages")) {
  const manifest = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
  const kinds = [
    "dependencies",
    "optionalDependencies",
    "peerDependencies",
    BUNDLES.includes(name) && "devDependencies",
  ];
  const declared = new Set(kinds.flatMap((kind) => Object.keys(manifest[kind] ?? {})));
  for (const path of readdirSync(`packages/${name}/src`, { recursive: true }).filter((each) => each.endsWith(".ts"))) {
    const file = join("packages", name, "src", path);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8"), true, true).importedFiles) {
      imports++;
      const fault = faultOf(name, declared, file, fileName);
      if (!fault) continue;
      console.error(`${file} imports ${fileName}, which ${fault}`);
      process.exitCode = 1;
    }
  }
}
console.log(`Checked ${imports} imports`);
