export type Layer = "parse" | "semantic" | "runtime";

/** Half-open. In UTF-8 bytes on an `ExprError`; in string indexes on tokens and nodes, where slicing needs them. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface ErrorDetails {
  /** Defaults to the code's second word, and to `runtime` for a host's codes. */
  layer?: Layer;
  span?: Span;
  notes?: readonly string[];
  source?: string;
}

/** The engine's one error. Hosts throw it too. */
export class ExprError extends Error {
  override readonly name = "ExprError";
  readonly layer: Layer;
  readonly span: Span;
  readonly notes: readonly string[];
  /** The expression that `span` lies in. A host's errors and those of evaluation have none. */
  readonly source: string | undefined;

  constructor(
    readonly code: string,
    message: string,
    details: ErrorDetails = {},
  ) {
    super(message);
    this.layer = details.layer ?? layerOf(code);
    this.span = details.span ?? { start: 0, end: 0 };
    this.notes = details.notes ?? [];
    this.source = details.source;
  }

  /** The diagnostic as lines of text, with the expression that caused it. */
  render(source = this.source ?? ""): string {
    return [
      `${this.layer}:${this.code}: ${this.message}`,
      `--> span ${this.span.start}..${this.span.end}`,
      `source: ${source}`,
      ...this.notes.map((note) => `note: ${note}`),
    ].join("\n");
  }
}

function layerOf(code: string): Layer {
  if (code.startsWith("EXPR-PARSE-")) return "parse";
  return code.startsWith("EXPR-SEMANTIC-") ? "semantic" : "runtime";
}

/** An error at a place in `source`, given in string indexes. */
export function errorAt(source: string, at: Span, code: string, message: string, details?: ErrorDetails): ExprError {
  const bytes = (index: number): number => new TextEncoder().encode(source.slice(0, index)).length;
  return new ExprError(code, message, { ...details, source, span: { start: bytes(at.start), end: bytes(at.end) } });
}

export function through(first: Span, last: Span): Span {
  return { start: first.start, end: last.end };
}
