/** The manual's reference: a page for each format that people write or read, from its schema's descriptions. */
import { keyTables } from "./key-tables.js";
import { loadFormats } from "./load-formats.js";

export const REFERENCE_FOLDER = new URL("../../../docs/reference/", import.meta.url);

/** Each format's title, and the page of the manual that teaches it. What only Pith itself reads has no page. */
const PAGES: Record<string, [title: string, guide: string]> = {
  config: ["Config", "cli.md#config"],
  rule: ["Rule", "rules.md"],
  "plugin-manifest": ["Plugin manifest", "own-reducers.md#a-plugin"],
  "plugin-reply": ["Plugin reply", "own-reducers.md#a-plugin"],
  "tool-execution": ["Tool execution", "cli.md#from-another-program"],
  "reduce-json-options": ["Options of reduce-json", "cli.md#from-another-program"],
  "recorded-conversation": ["Recorded conversation", "replay.md"],
  inspection: ["Inspected conversation", "insight.md"],
  "replay-report": ["Replay report", "replay.md"],
  "stats-report": ["Statistics", "insight.md"],
  "harness-config": ["Harness config", "fixtures.md#pith-harnessjson"],
  "command-fixture": ["Command fixture", "fixtures.md#command-fixtures"],
  "exec-manifest": ["Manifest in a data folder", "fixtures.md#data-folders"],
  "command-manifest": ["Command manifest", "fixtures.md#pith-harnessjson"],
  "protocol-fixture": ["Protocol fixture", "protocol-fixtures.md"],
  "golden-fixture": ["Golden fixture", "fixtures.md#fixtures-for-views"],
  "savings-case": ["Savings case", "fixtures.md#fixtures-for-views"],
  "expr-manifest": ["Expression manifest", "expression-language.md#manifests"],
  "run-result": ["Result of a run", "fixtures.md#running-fixtures"],
  "savings-report": ["Savings report", "fixtures.md#fixtures-for-views"],
  "ledger-entry": ["Ledger entry", "fixtures.md#the-ledger"],
};

const NOTICE = "<!-- Written by `npm run reference` from the descriptions in packages/fixture-schema/src/formats. -->";

/** The text of each page, by its file's name. Throws if a format or a key has no description. */
export async function referencePages(): Promise<Map<string, string>> {
  const schemas = new Map((await loadFormats()).map(({ name, json }) => [name, json]));
  const formats = Object.entries(PAGES).map(([name, [title, guide]]) => ({
    name,
    title,
    guide,
    json: schemas.get(name)!,
  }));
  const pages = new Map<string, string>();
  const undescribed: string[] = [];
  for (const { name, title, guide, json } of formats) {
    const others = formats.filter((other) => other.name !== name);
    const elsewhere = others.map((other) => ({
      json: other.json,
      link: `[${other.title.toLowerCase()}](${other.name}.md)`,
    }));
    const { markdown, missing } = keyTables(json, elsewhere);
    undescribed.push(...(json.description ? [] : [name]), ...missing.map((key) => `${name}: ${key}`));
    const lead = `${json.description} [The guide](../${guide}) has examples.`;
    pages.set(`${name}.md`, `${NOTICE}\n\n# ${title}\n\n${lead}\n\n${markdown}`);
  }
  if (undescribed.length > 0) throw new Error(`These need a .describe() in their schema:\n${undescribed.join("\n")}`);

  const rows = formats.map(
    ({ name, title, json }) => `| [${title}](${name}.md) | ${json.description!.split(/(?<=\.) /)[0]} |\n`,
  );
  return pages.set(
    "README.md",
    `${NOTICE}

# Reference

Every key of every file that you write for Pith, and of the JSON that it prints. A key is optional unless it is marked as required.

| Format | What it is |
|---|---|
${rows.join("")}
For completion in an editor, each has a JSON Schema under the name of its page. In a file that takes the key \`$schema\`, set that to the schema's path, such as \`node_modules/@pith/fixture-schema/schemas/rule.schema.json\`.
`,
  );
}
