/**
 * Makes a recording fit to commit. Credentials are found three ways: the values that the exchange itself used as such,
 * wherever they appear again; fields and settings named like one; and the well-known shapes of keys. Ids are numbered in the order
 * of their first appearance, so that a call and its result pair, also across the fixtures of one capture.
 */
import type { IncomingHttpHeaders } from "node:http";
import { escape as urlEncoded } from "node:querystring";
import type { StreamEvent } from "@pith/fixture-schema";
import { DELTAS } from "./read-message.js";
import { type Fields, fieldsOf, isObject } from "./wire.js";

const REDACTED = "***REDACTED***";
const FIXED_TIME = "2000-01-01T00:00:00Z";

const SECRET_NAME = /(?:^|[_-])(?:key|apikey|token|secret|password|passwd|auth|authorization|cookie|credentials?)$/i;
/** In a body, a bare `key` or `token` is mostly a tool's argument. */
const isSecretField = (name: string): boolean =>
  !/^(?:key|token)$/i.test(name) && SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1_$2"));
/** A word also starts after an escape that ends in a letter or digit: JSON's `\n`, a colour code, a URL's `%3D`. */
const WORD_START = /(?:\b|(?<=\\[nrt]|\\u[\da-f]{4}|[\d[]m|%[\dA-F]{2}))/.source;
/** In these patterns, a leading `^` stands for the start of a word. */
const SECRET_SHAPE = new RegExp(
  [
    /^(?:sk-[\w-]{16,}|[sr]k_(?:live|test)_\w{16,}|gh[pousr]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|npm_\w{30,})/,
    /^(?:xox[a-z]-[\w-]{10,}|A[KS]IA[A-Z\d]{16}\b|AIza[\w-]{35})/,
    /^(?<!-)eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+/,
    /-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=\\:,]*(?:-----END [A-Z ]*PRIVATE KEY-----)?/,
    /(?<=(?:[Bb]earer|[Aa]uthorization: (?:Basic|[Tt]oken)) )[\w.~+/=-]{16,}|(?<=[Cc]ookie: )[^\n"'\\]+/,
    /(?<=(?:[A-Z]_KEY|TOKEN|SECRET|PASSWORD)=(?:\\?["'])?)[\w.~+/=-]{8,}|(?<=:\/\/[\w.-]{1,64}:)[^\s/@"\\]+(?=@)/,
  ]
    .map(({ source }) => source.replace(/^\^/, WORD_START))
    .join("|"),
  "g",
);
/** A setting in JSON, YAML, a header, a URL or code: its name, what follows that, and its value. */
const SETTING =
  /(key|token|secret|passw(?:or)?d|auth|authorization|credentials?)((?:\\?["'])?[ \t]{0,8}[:=][ \t]{0,8}(?:\\?["'])?)([\w.~+/%-]{8,}={0,2})/gi;
/** Code that only speaks of a secret, as in `token = nextToken`, has a plain word there. */
const looksRandom = (value: string): boolean => /\d/.test(value) && /[a-z]/i.test(value);
/** Shorter values, such as the `1` of a cookie, occur in any text. */
const SHORTEST_SECRET = 6;

const ID_FIELD = /^(?:id|tool_use_id|request_id|user_id|container)$/;
const TIME_FIELD = /^(?:\w+_at|created|timestamp)$/;
/** What tools define or take is the user's data, where `id` and `created_at` mean something else. */
const USER_DATA = /^(?:input|input_schema|input_examples|schema)$/;

export class Scrubber {
  private readonly secrets = new Set<string>();
  private readonly ids = new Map<string, string>();
  private readonly counts = new Map<string, number>();

  /** Notes the credentials among headers or query parameters. */
  learn(headers: IncomingHttpHeaders): void {
    for (const [name, values] of Object.entries(headers)) {
      if (!SECRET_NAME.test(name)) continue;
      for (const value of [values ?? []].flat()) {
        // Of `Set-Cookie`, only the first pair is a cookie.
        const pairs = /cookie$/.test(name) ? value.split(";", name === "set-cookie" ? 1 : undefined) : [];
        const parts = pairs.map((pair) => pair.slice(pair.indexOf("=") + 1).trim());
        for (const secret of [value, value.replace(/^\w+ /, ""), ...parts]) {
          if (secret.length >= SHORTEST_SECRET) this.secrets.add(secret).add(urlEncoded(secret));
        }
      }
    }
  }

  /** Notes the credentials in a request's own fields, such as an MCP server's token, which an error may quote. */
  learnFields(value: unknown, name = ""): void {
    if (typeof value === "string" && isSecretField(name)) this.learn({ authorization: value });
    if (typeof value !== "object" || value === null || name === "messages" || USER_DATA.test(name)) return;
    for (const [key, field] of Object.entries(value)) this.learnFields(field, key);
  }

  text(text: string): string {
    const longestFirst = [...this.secrets].sort((a, b) => b.length - a.length);
    return longestFirst
      .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text)
      .replace(SECRET_SHAPE, REDACTED)
      .replace(SETTING, (all, name: string, between: string, value: string) =>
        looksRandom(value) ? name + between + REDACTED : all,
      );
  }

  value<T>(value: T, name = "", isUserData = false): T {
    if (Array.isArray(value)) return value.map((item) => this.value(item, name, isUserData)) as T;
    if (isObject(value)) {
      const fields = Object.entries(value).map(([key, field]) => [
        this.text(key),
        this.value(field, key, isUserData || USER_DATA.test(key)),
      ]);
      return Object.fromEntries(fields);
    }
    if (typeof value === "number" && !isUserData && TIME_FIELD.test(name)) return (Date.parse(FIXED_TIME) / 1000) as T;
    if (typeof value !== "string") return value;
    if (isSecretField(name) || this.isSecretSetting(name, value)) return REDACTED as T;
    if (!isUserData && ID_FIELD.test(name)) return this.id(value) as T;
    return (!isUserData && TIME_FIELD.test(name) ? FIXED_TIME : this.text(value)) as T;
  }

  /** A secret may lie across deltas. A block that holds one gets its whole clean text in its first delta. */
  events(events: readonly StreamEvent[]): StreamEvent[] {
    const copies = structuredClone(events) as StreamEvent[];
    const blocks = new Map<string, { field: string; deltas: Fields[] }>();
    for (const { data } of copies) {
      const delta = fieldsOf(fieldsOf(data).delta);
      const field = DELTAS.get(delta.type)?.from;
      if (!field) continue;
      const key = `${fieldsOf(data).index} ${field}`;
      if (!blocks.has(key)) blocks.set(key, { field, deltas: [] });
      blocks.get(key)!.deltas.push(delta);
    }
    for (const { field, deltas } of blocks.values()) {
      const whole = deltas.map((delta) => delta[field]).join("");
      const clean = this.text(field === "partial_json" ? withoutSecretFields(whole) : whole);
      if (clean !== whole) for (const [at, delta] of deltas.entries()) delta[field] = at === 0 ? clean : "";
    }
    return this.value(copies);
  }

  /** A call's input comes back in the next request as fields, and must lose there what it lost as streamed text. */
  private isSecretSetting(name: string, value: string): boolean {
    return SECRET_NAME.test(name) && this.text(`${name}:${value}`) === `${name}:${REDACTED}`;
  }

  private id(id: string): string {
    if (!this.ids.has(id)) {
      const kind = /^[a-z]{1,12}(?=_)/.exec(id)?.[0] ?? "id";
      const count = (this.counts.get(kind) ?? 0) + 1;
      this.counts.set(kind, count);
      this.ids.set(id, `${kind}_***NORMALIZED${count === 1 ? "" : `_${count}`}***`);
    }
    return this.ids.get(id)!;
  }
}

/** Works on the text, which may have been cut short. */
function withoutSecretFields(json: string): string {
  return json.replace(/"([\w-]+)"(\s*:\s*)"(?:[^"\\]|\\.)*/g, (all, name: string, colon: string) =>
    isSecretField(name) ? `"${name}"${colon}"${REDACTED}` : all,
  );
}
