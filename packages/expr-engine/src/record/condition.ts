/**
 * Conditions on plain records. A field has no declared type and may be missing, and whoever writes `passed / total` or
 * `4 * 1024 * 1024 * 1024` does not expect 32-bit integers. So the everyday forms bind to JavaScript's operators.
 */
import { errorAt, type Span } from "../diagnostic.js";
import type { Node, NodeOf } from "../syntax/ast.js";
import { parseValue } from "../syntax/parse.js";
import { compileBitLevel, type Everyday } from "./bit-level.js";
import { bindField, type RecordOptions, requireField } from "./fields.js";
import { membersOf, truth } from "./many.js";
import { bindCall } from "./methods.js";
import { binaryOperators, equal, toNumber, unaryOperators } from "./operators.js";
import { member, RECORD_DIALECT, type Reader } from "./path.js";

export type Condition = (record: object) => boolean;

export interface ConditionOptions extends RecordOptions {
  /** All the records that it will be given. A name that none of them has is an error, and any one may lack it. */
  readonly records?: readonly object[];
}

/**
 * Compiles a condition such as `status >= 500 && region == "eu"`. Throws an `ExprError` if it is not valid. Without
 * `fields` or `records`, it throws for a record that lacks a name which it reads, except to compare it with `null`.
 */
export function compileCondition(source: string, options: ConditionOptions = {}): Condition {
  const { fields, records } = options;
  return compileRange(source, undefined, options, (read, { name, span }) => {
    if (records) requireField(source, name, span, records);
    if (fields || records) return read;
    return (record) => {
      const value = read(record);
      if (value === undefined)
        requireField(source, name, span, [record], ". If a record may lack it, give the option fields");
      return value;
    };
  });
}

/** Is given each name whose value is used, and not only compared with `null`. Gives the reader to use for it. */
export type OnName = (read: Reader, node: NodeOf<"name">) => Reader;

/** A missing field is no error here, unless `onName` makes it one. */
export function compileRange(
  source: string,
  range: Span | undefined,
  options: RecordOptions,
  onName: OnName = (read) => read,
): Condition {
  const run = new RecordBinder(source, options, onName).compile(parseValue(source, range, RECORD_DIALECT));
  return (record) => truth(run(record));
}

/** The paths that a condition reads, in the order in which they are written. */
export function namesIn(source: string): NodeOf<"name">[] {
  const names = (node: Node): NodeOf<"name">[] =>
    node.kind === "name" && !WORDS.has(node.name) ? [node] : node.operands.flatMap(names);
  return names(parseValue(source, undefined, RECORD_DIALECT));
}

const WORDS = new Map<string, unknown>(Object.entries({ true: true, false: false, null: null, undefined }));
const BIT_LEVEL = new Set<Node["kind"]>(["integer", "label", "slice", "concat", "replicate"]);
const { ">=": atLeast, "<=": atMost, ">>": shiftRight, "&": and } = binaryOperators;

function hasWildcard(node: Node): boolean {
  return node.kind === "integer" && /[xz]/.test(node.literal.digits);
}

const bare = (node: Node): Node => (node.kind === "group" ? bare(node.operands[0]) : node);
const isNull = (node: Node): boolean => node.kind === "name" && (node.name === "null" || node.name === "undefined");

class RecordBinder implements Everyday {
  private readonly mayBeMissing = new Set<Node>();

  constructor(
    private readonly source: string,
    private readonly options: RecordOptions,
    private readonly onName: OnName,
  ) {}

  covers(node: Node): boolean {
    if (node.kind === "unary") return node.operator in unaryOperators;
    if (node.kind === "binary") return node.operator in binaryOperators || /^(?:&&|\|\|)$/.test(node.operator);
    if (node.kind === "cast") return "type" in node.target && node.target.type.kind === "real";
    if (node.kind === "inside") return !node.operands.some(hasWildcard);
    // Brackets and a bit select leave bits as bits, and a range belongs to its set.
    if (node.kind === "group" || node.kind === "index") return this.covers(node.operands[0]);
    return node.kind !== "range" && !BIT_LEVEL.has(node.kind);
  }

  compile(node: Node): Reader {
    if (node.kind === "group") return this.compile(node.operands[0]);
    if (!this.covers(node)) {
      const run = compileBitLevel(this.source, node, this);
      return node.kind === "integer" ? constant(run({})) : run;
    }
    switch (node.kind) {
      case "name":
        if (WORDS.has(node.name)) return constant(WORDS.get(node.name));
        return this.named(node);
      case "real":
      case "string":
        return constant(node.value);
      case "unary":
        return this.apply(unaryOperators[node.operator]!, node.operands[0]);
      case "cast":
        return this.apply(toNumber, node.operands[0]);
      case "triggered":
        return this.apply(truth, node.operands[0]);
      case "call":
        return bindCall(this.source, node, (operand) => this.compile(operand));
      case "pattern":
        throw errorAt(this.source, node.span, "EXPR-SEMANTIC-PATTERN", "a pattern is used as in name.matches(/^a/)");
      case "binary":
        return this.binary(node);
      case "inside":
        return this.inside(node);
      case "index":
        return this.combine(element, node.operands);
      default: {
        const [test, a, b] = node.operands.map((operand) => this.compile(operand));
        return (record) => (truth(test!(record)) ? a!(record) : b!(record));
      }
    }
  }

  private named(node: NodeOf<"name">): Reader {
    const read = bindField(this.source, node.name, node.span, this.options);
    return this.mayBeMissing.has(node) ? read : this.onName(read, node);
  }

  private apply(operator: (a: unknown) => unknown, operand: Node): Reader {
    const run = this.compile(operand);
    return (record) => operator(run(record));
  }

  private combine(operator: (a: unknown, b: unknown) => unknown, operands: [Node, Node]): Reader {
    const left = this.compile(operands[0]);
    const right = this.compile(operands[1]);
    return (record) => operator(left(record), right(record));
  }

  private binary({ operator, operands }: NodeOf<"binary">): Reader {
    if (/^[=!]==?$/.test(operator) && operands.map(bare).some(isNull)) {
      for (const operand of operands) this.mayBeMissing.add(bare(operand));
    }
    if (operator in binaryOperators) return this.combine(binaryOperators[operator]!, operands);
    const left = this.compile(operands[0]);
    const right = this.compile(operands[1]);
    // One closure for both is a third slower.
    if (operator === "&&") {
      return (record) => {
        const value = left(record);
        return truth(value) ? right(record) : value;
      };
    }
    return (record) => {
      const value = left(record);
      return truth(value) ? value : right(record);
    };
  }

  private inside({ operands: [left, ...set] }: NodeOf<"inside">): Reader {
    const run = this.compile(left);
    const tests = set.map((item): ((value: unknown, record: object) => unknown) => {
      const [low, high] = (item.kind === "range" ? item.operands : [item]).map((end) => this.compile(end));
      if (!high) return (value, record) => membersOf(low!(record)).some((one) => equal(value, one));
      return (value, record) => atLeast!(value, low!(record)) && atMost!(value, high(record));
    });
    return (record) => membersOf(run(record)).some((value) => tests.some((test) => test(value, record)));
  }
}

function constant(value: unknown): Reader {
  return () => value;
}

/** An item of an array, a member of an object, a character of a string or a bit of a number. */
function element(base: unknown, key: unknown): unknown {
  if (typeof base === "number" || typeof base === "bigint") return and!(shiftRight!(base, key), 1);
  return typeof key === "number" || typeof key === "string" ? member(base, key) : undefined;
}
