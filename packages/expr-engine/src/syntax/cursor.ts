import { errorAt, type Span } from "../diagnostic.js";
import type { Token } from "./lex.js";

/** A place in the tokens of a value expression. */
export class Cursor {
  position = 0;

  constructor(
    private readonly source: string,
    private readonly tokens: readonly Token[],
  ) {}

  peek(ahead = 0): Token {
    return this.tokens[this.position + ahead] ?? this.tokens.at(-1)!;
  }

  get previous(): Token {
    return this.tokens[this.position - 1]!;
  }

  next(): Token {
    return this.tokens[this.position++]!;
  }

  /** Steps over the next token if it is spelt so. */
  accept(text: string): Token | undefined {
    return this.peek().text === text ? this.next() : undefined;
  }

  expect(text: string): Token {
    return this.accept(text) ?? this.expected(`'${text}'`);
  }

  /** Complains of the next token, and points at it unless told otherwise. */
  expected(what: string, code = "EXPECTED", span = this.peek().span): never {
    const { kind, text } = this.peek();
    const found = { end: "the end", literal: "a literal", name: `'${text}'`, symbol: `'${text}'` }[kind];
    return this.fail(code, span, `expected ${what}, found ${found}`);
  }

  fail(code: string, span: Span, message: string): never {
    throw errorAt(this.source, span, `EXPR-PARSE-LOGICAL-${code}`, message);
  }
}
