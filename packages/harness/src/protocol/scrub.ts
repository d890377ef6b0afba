/**
 * Makes a recording fit to commit. Beside the credentials that `redact` finds in any text, it removes the values that
 * the exchange itself used as such, wherever they appear again, and fields named like one. Ids are numbered in the
 * order of their first appearance, so that a call and its result pair, also across the fixtures of one capture.
 */
import type { IncomingHttpHeaders } from "node:http";
import { escape as urlEncoded } from "node:querystring";
import type { StreamEvent } from "@pith/fixture-schema";
import { isObject, objectOrText } from "../json-value.js";
import { fragmentsOf } from "./api/fragments.js";
import { REDACTED, redact } from "./secrets.js";

const FIXED_TIME = "2000-01-01T00:00:00Z";

const SECRET_NAME =
  /(?:^|[_-])(?:key|apikey|token|secret|pass(?:word|wd|phrase)?|auth|authorization|cookie|credentials?)$/i;
/** In a body, a bare `key`, `token` or `pass` is mostly a tool's argument. */
const isSecretField = (name: string): boolean =>
  !/^(?:key|token|pass)$/i.test(name) && SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1_$2"));
/** A password of digits may be written as a number. */
const PASSWORD_FIELD = /pass(?:word|wd|phrase)$/i;
const NUMERIC_PASSWORD = /(pass(?:word|wd|phrase)"\s*:\s*)\d[\d.]*/gi;
/** Shorter values, such as the `1` of a cookie, occur in any text. */
const SHORTEST_SECRET = 6;
/** Each costs a pass over every text. Past this, a password is still removed where it is marked as one. */
const MOST_REMEMBERED = 500;
/** A password such as `postgres` or `message` also occurs where it is none. */
const PLAIN_WORD = /^[a-z]{1,11}$|^[a-z]+_[a-z_]+$|REDACTED/;

const JSON_STRING = /"([^"\\]*(?:\\.[^"\\]*)*)("|\\?$)(\s*:)?/g;

const ID_FIELD =
  /^(?:id|(?:tool_use|tool_call|call|item|previous_response|request|user)_id|responseId|container|safety_identifier)$/;
const TIME_FIELD = /^(?:\w+_at|created|createTime|timestamp)$/;
/** What tools define or take is the user's data, where `id` and `created_at` mean something else. */
const USER_DATA = /^(?:input|input_schema|input_examples|schema|args|parameters|\w+Schema)$/;
/** The `input` of a request to the Responses API is its history, and most things named `response` are the API's own. */
const holdsUserData = (parent: string, key: string): boolean =>
  key === "response" ? parent === "functionResponse" : USER_DATA.test(key) && parent !== "body";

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
    if (typeof value !== "object" || value === null || /^(?:messages|contents)$/.test(name) || USER_DATA.test(name))
      return;
    for (const [key, field] of Object.entries(value)) this.learnFields(field, key);
  }

  text(text: string): string {
    const longestFirst = [...this.secrets].sort((a, b) => b.length - a.length);
    const rest = longestFirst.reduce((left, secret) => left.replaceAll(secret, REDACTED), text);
    const known = this.secrets.size;
    const clean = redact(rest, (password) => {
      const isTelling = password.length >= SHORTEST_SECRET && !PLAIN_WORD.test(password);
      if (isTelling && this.secrets.size < MOST_REMEMBERED) this.secrets.add(password);
    });
    return this.secrets.size > known ? this.text(clean) : clean;
  }

  value<T>(value: T, name = "", isUserData = false): T {
    if (Array.isArray(value)) return value.map((item) => this.value(item, name, isUserData)) as T;
    if (isObject(value)) {
      const fields = Object.entries(value).map(([key, field]) => [
        this.text(key),
        this.value(field, key, isUserData || holdsUserData(name, key)),
      ]);
      return Object.fromEntries(fields);
    }
    if (typeof value === "number" && !isUserData && TIME_FIELD.test(name)) return (Date.parse(FIXED_TIME) / 1000) as T;
    if (typeof value === "number" && PASSWORD_FIELD.test(name)) return REDACTED as T;
    if (typeof value !== "string") return value;
    if (name === "arguments" && !isUserData) return this.json(value) as T;
    if (isSecretField(name) || this.isSecretSetting(name, value)) return REDACTED as T;
    if (!isUserData && ID_FIELD.test(name)) return this.id(value) as T;
    return (!isUserData && TIME_FIELD.test(name) ? FIXED_TIME : this.text(value)) as T;
  }

  /** A secret may lie across deltas. A block that holds one gets its whole clean text in its first delta. */
  events(events: readonly StreamEvent[]): StreamEvent[] {
    const blanked = structuredClone(events) as StreamEvent[];
    // A piece of a password would be remembered as one.
    for (const { field, holders } of fragmentsOf(blanked)) for (const holder of holders) holder[field] = "";
    const copies = this.value(blanked);
    const targets = fragmentsOf(copies);
    for (const [index, { field, holders, isJson }] of fragmentsOf(events).entries()) {
      const texts = holders.map((holder) => holder[field]);
      const whole = texts.join("");
      const clean = isJson ? this.json(whole) : this.text(whole);
      for (const [at, target] of targets[index]!.holders.entries())
        target[field] = clean === whole ? texts[at] : at === 0 ? clean : "";
    }
    return copies;
  }

  /** A call's input comes back in the next request as fields, and must lose there what it lost as streamed text. */
  private json(json: string): string {
    let name = "";
    // String by string, since the text may have been cut short, even inside an escape.
    const quoted = json.replace(NUMERIC_PASSWORD, `$1"${REDACTED}"`);
    return quoted.replace(JSON_STRING, (all, written: string, end: string, colon: string | undefined) => {
      const text = objectOrText(`{"text":"${written}"}`);
      const value = isObject(text) ? (text.text as string) : written;
      const clean = colon ? this.text(value) : this.value(value, name, true);
      if (colon) name = value;
      return clean === value ? all : JSON.stringify(clean).slice(0, -1) + end + (colon ?? "");
    });
  }

  private isSecretSetting(name: string, value: string): boolean {
    const setting = `${name}: ${JSON.stringify(value.slice(0, 200))}`;
    return !/\s/.test(value) && redact(setting, () => {}) === `${name}: "${REDACTED}"`;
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
