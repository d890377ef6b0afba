/** From the zod schemas in `src/formats`, writes the JSON Schemas, the standalone validators and both entry lists. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import standaloneCode from "ajv/dist/standalone/index.js";
import { formatFiles, loadFormats } from "./load-formats.js";
import { plainTypes } from "./plain-types.js";

const formats = await loadFormats();
const modules = formatFiles.map((file) => `../formats/${file}`);

for (const folder of ["schemas", "src/generated"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

/** A validator embeds parts of its schema, and a hook should not load their prose. */
const withoutDescriptions = (key: string, value: unknown): unknown =>
  key === "description" && typeof value === "string" ? undefined : value;

const standalone = [`import { validate, type Validator } from "../standalone.js";`];
for (const { json: schema, ...format } of formats) {
  // Editors read these, and indented they would be twice the size in every install.
  writeFileSync(`schemas/${format.name}.schema.json`, `${JSON.stringify(schema)}\n`);
  if (!format.standalone) continue;

  // Without `unicode: false`, string lengths are counted by a helper that the output would import from ajv.
  const ajv = new Ajv2020({ code: { source: true, esm: true }, unicode: false, logger: false, strict: false });
  const code = standaloneCode(ajv, ajv.compile(JSON.parse(JSON.stringify(schema, withoutDescriptions))));
  if (code.includes("require(")) throw new Error(`The validator of ${format.name} would need ajv at run time`);
  writeFileSync(`src/generated/${format.name}.validator.ts`, `// @ts-nocheck\n${code}\n`);

  const type = format.name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  standalone.push(
    `import validate${type} from "./${format.name}.validator.js";`,
    `import type { ${type} } from "./types.js";`,
    `/** Checks a value without loading zod. Throws a \`FormatError\` that names \`source\`. */`,
    `export function parse${type}(value: unknown, source: string): ${type} {`,
    `  return validate(validate${type} as Validator, value, source);`,
    "}",
  );
}

const lines = (list: string[]): string => `${list.join("\n")}\n`;
writeFileSync("src/generated/standalone.ts", lines([...standalone, `export type * from "./types.js";`]));
writeFileSync("src/generated/zod.ts", lines(["../parse-with.js", ...modules].map((m) => `export * from "${m}";`)));
writeFileSync("src/generated/types.ts", lines(plainTypes("src/generated/zod.ts")));
