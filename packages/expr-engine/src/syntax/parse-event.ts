import { errorAt, type Span, through } from "../diagnostic.js";
import type { Name } from "./ast.js";
import { checkSource } from "./parse.js";

export type Edge = "posedge" | "negedge" | "edge";

export type EventTerm = {
  /** From the edge keyword, if there is one, through the name. In string indexes. */
  readonly span: Span;
  /** The guard is not parsed until it is bound. */
  readonly iff?: Name;
} & ({ event: "any_tracked"; name?: undefined } | { event: "named" | Edge; name: string });

const TOKEN = /[*,()]|[^\s*,()]+/g;
const NOT_IN_A_NAME = /[^A-Za-z0-9_.$:[\]]/u;

const isEdge = (text: string): text is Edge => text === "posedge" || text === "negedge" || text === "edge";
const isSeparator = (text: string): boolean => text === "or" || text === ",";

/** Parses an event expression into the terms of its union. */
export function parseEvent(source: string): EventTerm[] {
  checkSource(source, "EVENT");
  return new EventParser(source).union();
}

class EventParser {
  private readonly tokens: Name[];
  private position = 0;

  constructor(private readonly source: string) {
    this.tokens = [...source.matchAll(TOKEN)].map(({ 0: text, index }) => ({
      text,
      span: { start: index, end: index + text.length },
    }));
  }

  union(): EventTerm[] {
    const terms: EventTerm[] = [];
    for (;;) {
      const term = this.term(this.next()!);
      terms.push(this.tokens[this.position]?.text === "iff" ? { ...term, iff: this.guard() } : term);
      const separator = this.next();
      if (!separator) return terms;
      if (!isSeparator(separator.text)) this.fail("BROKEN-UNION", separator.span, "expected 'or' or ',' between terms");
      if (this.position === this.tokens.length) this.fail("BROKEN-UNION", separator.span, "expected a term after this");
    }
  }

  private term(first: Name): EventTerm {
    const { text, span } = first;
    if (text === "*") return { event: "any_tracked", span };
    if (isSeparator(text) || text === "iff") this.fail("BROKEN-UNION", span, `expected a term, found '${text}'`);
    if (!isEdge(text)) return { event: "named", name: this.name(first), span };

    const name = this.next();
    if (!name || isSeparator(name.text) || isEdge(name.text) || name.text === "iff" || name.text === "*") {
      this.fail("MISSING-NAME", span, `expected a name after '${text}'`);
    }
    return { event: text, name: this.name(name), span: through(span, name.span) };
  }

  private name({ text, span }: Name): string {
    const illegal = NOT_IN_A_NAME.exec(text);
    if (!illegal) return text;
    const start = span.start + illegal.index;
    return this.fail("LEX-CHAR", { start, end: start + illegal[0].length }, `a name cannot hold '${illegal[0]}'`);
  }

  private guard(): Name {
    const iff = this.tokens[this.position++]!;
    const first = this.position;
    const open: Name[] = [];
    for (; this.position < this.tokens.length; this.position++) {
      const token = this.tokens[this.position]!;
      if (open.length === 0 && isSeparator(token.text)) break;
      if (token.text === "(") open.push(token);
      if (token.text === ")" && !open.pop()) this.strayClose(token);
    }
    if (open[0]) this.fail("UNMATCHED-OPEN", open[0].span, "this '(' is never closed");
    if (this.position === first) this.fail("EMPTY-IFF", iff.span, "expected a condition after 'iff'");
    const span = through(this.tokens[first]!.span, this.tokens[this.position - 1]!.span);
    return { text: this.source.slice(span.start, span.end), span };
  }

  /** The next token outside a guard, where no bracket may stand. */
  private next(): Name | undefined {
    const token = this.tokens[this.position++];
    if (token?.text === "(") this.fail("UNMATCHED-OPEN", token.span, "terms cannot be grouped; only a guard takes '('");
    if (token?.text === ")") this.strayClose(token);
    return token;
  }

  private strayClose(token: Name): never {
    return this.fail("UNMATCHED-CLOSE", token.span, "this ')' closes nothing");
  }

  private fail(code: string, span: Span, message: string): never {
    throw errorAt(this.source, span, `EXPR-PARSE-EVENT-${code}`, message);
  }
}
