/** A JSON Schema as Markdown: a table of keys for each kind of object in it, given once and linked from each use. */
import type { JsonSchema } from "./load-formats.js";

/** An object that has its table already. */
export interface Linked {
  json: JsonSchema;
  link: string;
}

const code = (value: unknown): string => `\`${JSON.stringify(value)}\``;
const oneOf = (words: string[]): string => words.join(", ").replace(/, (?!.*, )/, " or ");
const haveSameKeys = (a: JsonSchema, b: JsonSchema): boolean =>
  JSON.stringify(a.properties) === JSON.stringify(b.properties);

/** zod gives every integer the bounds of a double, which say nothing. */
function bounds({ minimum, maximum, exclusiveMinimum }: JsonSchema): string {
  const isStated = (bound: unknown): boolean => typeof bound === "number" && Math.abs(bound) < 999_999_999;
  const from = isStated(exclusiveMinimum) ? ` above ${exclusiveMinimum}` : isStated(minimum) ? ` from ${minimum}` : "";
  return isStated(maximum) ? `${from} to ${maximum}` : from;
}

/** `missing` lists the keys that have no description. */
export function keyTables(root: JsonSchema, elsewhere: readonly Linked[]): { markdown: string; missing: string[] } {
  const linked = [...elsewhere];
  const sections = [{ json: root, path: "", heading: "" }];

  function objectType(json: JsonSchema, path: string, isAlternative: boolean): string {
    const known = linked.find((other) => haveSameKeys(other.json, json));
    if (known) return known.link;
    // One of several objects goes by the key that tells it from the others.
    const [key, { const: tag }] = Object.entries(json.properties!)[0] as [string, JsonSchema];
    const mark = isAlternative ? ` with \`${key}\`${tag === undefined ? "" : ` ${code(tag)}`}` : "";
    const heading = json.title ?? `\`${path}\`${mark}`;
    const anchor = heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
    if (linked.some(({ link }) => link.endsWith(`(#${anchor})`))) throw new Error(`${path} needs .meta({ title })`);
    const link = `[${json.title?.toLowerCase() ?? `object${mark}`}](#${anchor})`;
    sections.push({ json, path, heading });
    linked.push({ json, link });
    return link;
  }

  function typeOf(json: JsonSchema, path: string, isAlternative = false): string {
    const choices = json.anyOf ?? json.oneOf;
    if (choices) {
      const objects = choices.filter((choice) => choice.properties ?? choice.oneOf).length;
      return oneOf(choices.map((choice) => typeOf(choice, path, isAlternative || objects > 1)));
    }
    if ("const" in json) return code(json.const);
    if (json.enum) return oneOf(json.enum.map(code));
    if (json.properties) return objectType(json, path, isAlternative);
    const inner = (value: unknown, step: string): string => {
      const type = typeOf(value as JsonSchema, path + step);
      return / or /.test(type) ? `(${type})` : type;
    };
    if (json.type === "array") return `list of ${inner(json.items, "[]")}`;
    if (json.type === "object" && Object.keys(json.additionalProperties ?? {}).length === 0) return "object";
    if (json.type === "object") return `map to ${inner(json.additionalProperties, ".*")}`;
    return json.type ? `${oneOf([json.type].flat())}${bounds(json)}` : "any JSON";
  }

  const missing: string[] = [];
  let atTheTop: string[] = [];
  const parts: string[] = [];
  for (const { json, path, heading } of sections) {
    const keys = (Object.entries(json.properties!) as [string, JsonSchema][]).filter(([key]) => key !== "$schema");
    const rows = keys.map(([key, value]) => {
      const place = path ? `${path}.${key}` : key;
      if (!value.description) missing.push(place);
      const name = `\`${key}\`${json.required?.includes(key) ? " (required)" : ""}`;
      const cells = [name, typeOf(value, place), value.description ?? ""].map((cell) => cell.replaceAll("|", "\\|"));
      return { name, row: `| ${cells.join(" | ")} |\n` };
    });
    const repeated = rows.filter(({ row }) => atTheTop.includes(row));
    const own = rows.filter((row) => !repeated.includes(row)).map(({ row }) => row);
    if (heading) parts.push(`## ${heading}\n`);
    else atTheTop = own;
    if (own.length > 0) parts.push(`| Key | Type | Meaning |\n|---|---|---|\n${own.join("")}`);
    if (repeated.length > 0)
      parts.push(`It takes these keys of the first table: ${repeated.map(({ name }) => name).join(", ")}.\n`);
    if (json.additionalProperties !== false) parts.push("Other keys are allowed.\n");
  }
  return { markdown: parts.join("\n"), missing };
}
