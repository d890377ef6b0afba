/**
 * What a proxy changed in a request. Within one API that is any field. Across two it is what both can say: the model,
 * system prompt, tools, conversation and common settings.
 */
import { isDeepStrictEqual } from "node:util";
import { diffArrays } from "diff";
import { isObject, jsonOrText } from "../../json-value.js";
import type { Call } from "../api/index.js";
import { type Part, type Prompt, SETTINGS, type Setting } from "../api/prompt.js";
import { contrast, type Difference } from "../difference.js";
import { marksOf, unmarked } from "./cache.js";
import { labelOf, sameTexts, translatable } from "./parts.js";
import { pairsOf } from "./validity.js";

/** A proxy has its own connection and key. */
const OWN_HEADERS = /^(?:host|connection|content-.*|transfer-encoding|accept.*|user-agent|authorization|.*api-key)$/;
/** Gemini's own dialect of schemas has neither of the first two. */
const GEMINI_SCHEMA_KEYS = ["$schema", "additionalProperties", "propertyOrdering"];
const DEFAULTS: Partial<Record<Setting, unknown>> = { stream: false, toolChoice: "auto", stop: [] };
const ASPECTS = {
  text: "text",
  thinking: "thinking",
  image: "images",
  call: "toolCalls",
  result: "toolResults",
  other: "messages",
};

export function compareRequests(sent: Call, received: Call): Difference[] {
  return new Comparison(sent, received).differences;
}

class Comparison {
  readonly differences: Difference[] = [];
  private readonly translated: boolean;
  private readonly a: Prompt;
  private readonly b: Prompt;

  constructor(
    private readonly sent: Call,
    private readonly received: Call,
  ) {
    this.translated = sent.api !== received.api;
    this.a = sent.api.readRequest(sent);
    this.b = received.api.readRequest(received);
    if (!received.api.path.test(received.path)) this.expect("path", "the path", sent.path, received.path);
    if (this.b.model) this.expect("model", "the model", this.a.model, this.b.model);
    this.system();
    this.tools();
    this.conversation();
    if (this.translated) this.settings();
    else this.otherFields();
  }

  private note(aspect: string, problem: string): void {
    this.differences.push({ aspect, problem: `upstream, ${problem}` });
  }

  /** Whether the two are the same. */
  private expect(aspect: string, subject: string, expected: unknown, actual: unknown): boolean {
    if (isDeepStrictEqual(expected, actual)) return true;
    this.note(
      aspect,
      actual === undefined ? `${subject} is missing` : `${subject} differs: ${contrast(expected, actual)}`,
    );
    return false;
  }

  private system(): void {
    const [a, b] = [this.a, this.b].map(({ parts }) =>
      parts.flatMap((part) => (part.role === "system" && part.kind === "text" ? part.texts.filter(Boolean) : [])),
    ) as [string[], string[]];
    if (!sameTexts(a, b)) this.expect("system", "the system prompt", a.join("\n"), b.join("\n") || undefined);
  }

  private tools(): void {
    const [a, b] = [this.a, this.b].map(({ tools }) => new Map(tools.map((tool) => [tool.name, tool])));
    for (const name of b!.keys()) if (!a!.has(name)) this.note("tools", `the tool ${name} is new`);
    for (const [name, tool] of a!) {
      const other = b!.get(name);
      if (!other) this.note("tools", `the tool ${name} is missing`);
      else if (!this.translated)
        this.expect("tools", `the tool ${name}`, unmarked(tool.source), unmarked(other.source));
      else {
        this.expect(
          "tools",
          `the description of ${name}`,
          tool.description || undefined,
          other.description || undefined,
        );
        this.expect("tools", `the schema of ${name}`, this.schema(tool.schema), this.schema(other.schema));
      }
    }
  }

  /** A schema less what says nothing, or what one of the APIs cannot say. */
  private schema(schema: unknown): unknown {
    const withGemini = [this.sent, this.received].some(({ api }) => api.name === "gemini");
    const dropped = withGemini ? GEMINI_SCHEMA_KEYS : ["$schema"];
    const plain = (value: unknown, key = ""): unknown => {
      if (Array.isArray(value)) return value.map((item) => plain(item));
      if (!isObject(value)) return key === "type" && typeof value === "string" ? value.toLowerCase() : value;
      const says = ([name, field]: [string, unknown]): boolean =>
        !dropped.includes(name) && !(/^(?:properties|required)$/.test(name) && Object.keys(Object(field)).length === 0);
      return Object.fromEntries(
        Object.entries(value)
          .filter(says)
          .map(([name, field]) => [name, plain(field, name)]),
      );
    };
    const result = plain(schema ?? { type: "object" });
    return isDeepStrictEqual(result, { type: "object" }) ? undefined : result;
  }

  private conversation(): void {
    const [a, b] = [this.a, this.b].map(({ parts }) => {
      const spoken = parts.filter(({ role }) => role !== "system");
      return this.translated ? translatable(spoken) : spoken;
    }) as [Part[], Part[]];
    const [pairsA, pairsB] = [pairsOf(a).callOf, pairsOf(b).callOf];
    const aspectOf = ({ kind }: Part): string => (kind === "thinking" || kind === "image" ? ASPECTS[kind] : "messages");
    let [at, other] = [0, 0];
    for (const { added, removed, value: labels } of diffArrays(a.map(labelOf), b.map(labelOf))) {
      for (const label of labels) {
        if (added) this.note(aspectOf(b[other++]!), `${label} is new after part ${at}`);
        else if (removed) this.note(aspectOf(a[at++]!), `${label} (part ${at}) is missing`);
        else {
          const [part, match] = [a[at++]!, b[other++]!];
          const subject = `${label} (part ${at})`;
          this.part(subject, part, match);
          const answered = pairsB.get(match) ?? -1;
          if (a.length === b.length && answered >= 0 && answered !== pairsA.get(part))
            this.note("messages", `${subject} answers another call`);
        }
      }
    }
  }

  /** The two are of one kind. */
  private part(subject: string, a: Part, b: Part): void {
    const same = this.content(subject, a, b);
    if (this.translated) return;
    if (a.kind === "result" && b.kind === "result" && !a.isError !== !b.isError)
      this.note("messages", `${subject} has another is_error`);
    // An image in a result has the result as its source, whose text may be allowed to change.
    else if (same && a.kind !== "image") {
      this.expect(ASPECTS[a.kind], subject, unmarked(a.source), unmarked(b.source));
    }
  }

  private content(subject: string, a: Part, b: Part): boolean {
    const aspect = ASPECTS[a.kind];
    if (a.kind === "image" && b.kind === "image") return this.expect(aspect, subject, a.data, b.data);
    if (a.kind === "call" && b.kind === "call")
      return this.expect(aspect, subject, [a.name, a.input], [b.name, b.input]);
    if (!("texts" in a && "texts" in b) || sameTexts(a.texts, b.texts)) return true;
    if (a.kind === "result" && b.kind === "result" && (a.values ?? b.values)) {
      const [ours, theirs] = [a, b].map(({ values, texts }) => values ?? [jsonOrText(texts.join(""))]);
      if (this.translated && ours!.some((value) => theirs!.some((one) => isDeepStrictEqual(value, one)))) return true;
    }
    return this.expect(aspect, subject, a.texts.join("\n"), b.texts.join("\n"));
  }

  private settings(): void {
    const { api } = this.received;
    for (const setting of SETTINGS.filter((one) => !api.lacks?.includes(one))) {
      const [a, b] = [this.a, this.b].map(({ settings }) => settings[setting] ?? DEFAULTS[setting]);
      // That API has no default, so a proxy must choose.
      if (setting === "maxTokens" && a === undefined && api.name === "anthropic") continue;
      if (setting === "outputSchema") this.expect(setting, setting, this.schema(a), this.schema(b));
      else this.expect(setting, setting, a, b);
    }
  }

  private otherFields(): void {
    const { a, b } = this;
    for (const key of new Set([...Object.keys(a.fields), ...Object.keys(b.fields)])) {
      const aspect = Object.hasOwn(a.settingOf, key) ? a.settingOf[key]! : `body.${key}`;
      const [ours, theirs] = [a, b].map(({ fields }) => fields[key] ?? (key === "stream" ? false : undefined));
      this.expect(aspect, key, ours, theirs);
    }
    this.expect("cacheMarks", "the list of cache marks", marksOf(a), marksOf(b));
    const [sent, received] = [this.sent, this.received].map(({ path }) => new URLSearchParams(/\?.*/.exec(path)?.[0]));
    for (const [name, value] of sent!) {
      if (name !== "key") this.expect("path", `the query's ${name}`, value, received!.get(name) ?? undefined);
    }
    for (const [name, value] of Object.entries(this.sent.headers)) {
      if (!OWN_HEADERS.test(name)) this.expect("headers", `the header ${name}`, value, this.received.headers[name]);
    }
  }
}
