// Writes src/conversation/listed-models.ts from LiteLLM's public list of prices (MIT).
// usage: node scripts/list-models.mjs FOLDER/litellm/model_prices_and_context_window_backup.json VERSION
// after: pip install --no-deps --target FOLDER litellm==VERSION
import { readFileSync, writeFileSync } from "node:fs";

const [file, version] = process.argv.slice(2);
if (!version) throw new Error("Give the list's file and LiteLLM's version");

/** The models that agents run on. Snapshots by date and editions for one trade go by their base model's row. */
const WANTED =
  /^(?:claude-[a-z]+(?:-\d\d?){1,2}|gpt-(?:[5-9]|\d\d)(?:\.\d+)?(?:-(?:astra|sol|terra|luna|mini|nano|pro|codex|codex-mini))?|gemini-[\d.]+-(?:pro|flash|flash-lite|[a-z]+(?:on|en)))$/;
const MAKERS = ["anthropic", "openai", "gemini"];

const perMillion = (price) => Number((price * 1e6).toPrecision(6));
const rows = new Map();
for (const [key, model] of Object.entries(JSON.parse(readFileSync(file, "utf8")))) {
  const name = key.replace(/^gemini\/|-preview$/g, "");
  if (!MAKERS.includes(model.litellm_provider) || !WANTED.test(name) || !model.max_input_tokens) continue;
  const input = model.input_cost_per_token;
  const prices = [input, model.cache_read_input_token_cost, model.cache_creation_input_token_cost];
  const row = [...prices, model.output_cost_per_token].map((price) => perMillion(price ?? input));
  row.push(model.max_input_tokens);
  const [, above] =
    Object.keys(model)
      .join(" ")
      .match(/\binput_cost_per_token_above_(\d+)k_tokens\b/) ?? [];
  const factorOf = (price) => Number((model[`${price}_above_${above}k_tokens`] / model[price]).toPrecision(3));
  if (above) row.push(above * 1000, factorOf("input_cost_per_token"), factorOf("output_cost_per_token"));
  rows.set(name.replaceAll(".", "-"), row);
}

const lines = [...rows]
  .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
  .map(([name, row]) => `  "${name}": [${row.join(", ")}],`);
writeFileSync(
  new URL("../src/conversation/listed-models.ts", import.meta.url),
  `// Written by scripts/list-models.mjs from the list of LiteLLM ${version}.

export const LISTED_ON = "${new Date().toISOString().slice(0, 10)}";

/** US dollars for a million tokens. A request of more than \`above\` tokens costs so many times as much, all of it. */
export type Row = readonly [
  input: number,
  cacheRead: number,
  cacheWrite: number,
  output: number,
  window: number,
  above?: number,
  inputTimes?: number,
  outputTimes?: number,
];

export const LISTED: Readonly<Record<string, Row>> = {
${lines.join("\n")}
};
`,
);
