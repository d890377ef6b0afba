/**
 * Random integral expressions, each in our spelling and in Icarus Verilog's. The corners where Icarus departs from
 * IEEE 1800 are left out by construction, never by looking at a result; each is named where it is avoided.
 */
import type { Random } from "./random.js";

export interface Variable {
  name: string;
  bits: string;
  signed: boolean;
  fourState: boolean;
}

export interface Spelling {
  ours: string;
  verilog: string;
}

interface Rules {
  /** No value is over 64 bits, so any divisor will do. */
  narrow: boolean;
  noZ?: boolean;
  noUnsized?: boolean;
  noOverhang?: boolean;
}

/** Around the places where the engine, or Icarus, changes its representation. */
const WIDTHS = [1, 1, 2, 3, 4, 7, 8, 8, 16, 30, 31, 32, 32, 33, 53, 63, 64, 65, 96, 127, 128, 130];
const PREFIX = "+ - ! ~ & ~& | ~| ^ ~^ ^~".split(" ");
const INFIX = "+ - * + - * & | ^ ~^ ^~ << >> <<< >>> < <= > >= == != === !== ==? !=? && ||".split(" ");
const TWO_STATE_INTEGERS = ["byte", "shortint", "int", "longint"];

/** A template that builds both spellings at once. */
function both(strings: TemplateStringsArray, ...parts: (Spelling | string | number)[]): Spelling {
  const spell = (side: keyof Spelling): string =>
    String.raw(strings, ...parts.map((part) => (typeof part === "object" ? part[side] : part)));
  return { ours: spell("ours"), verilog: spell("verilog") };
}

export class Generator {
  readonly variables: Variable[];
  /** Icarus casts only to a type that has a name. */
  readonly typedefs = new Set<string>();

  constructor(private readonly random: Random) {
    const shapes = WIDTHS.flatMap((width) => [true, false].map((signed) => ({ width, signed })));
    this.variables = shapes.flatMap(({ width, signed }, at) => [
      { name: `z${at}`, signed, fourState: true, bits: random.bits(width, "xz") },
      { name: `x${at}`, signed, fourState: true, bits: random.bits(width, "x") },
      { name: `b${at}`, signed, fourState: false, bits: random.bits(width, "") },
    ]);
  }

  next(): Spelling {
    return this.compound(1 + this.random.below(4), { narrow: this.random.oneIn(2) });
  }

  private operand(depth: number, rules: Rules): Spelling {
    if (depth > 0 && !this.random.oneIn(5)) return both`(${this.compound(depth, rules)})`;
    return both`${this.random.oneIn(3) ? this.literal(rules) : this.variable(rules).name}`;
  }

  private compound(depth: number, rules: Rules): Spelling {
    const { random } = this;
    const operand = (more: Partial<Rules> = {}): Spelling => this.operand(depth - 1, { ...rules, ...more });
    const infix = (): Spelling => both`${operand()} ${random.pick(INFIX)} ${operand()}`;
    const item = (): Spelling => operand({ noUnsized: true });
    // Icarus is unreliable with divisors over 64 bits.
    const divisor = (): Spelling => (rules.narrow ? operand() : both`${this.small(rules, 64, false)}`);
    return random.pick<() => Spelling>([
      infix,
      infix,
      infix,
      infix,
      () => both`${infix()} ${random.pick(INFIX)} ${operand()}`,
      () => both`${random.pick(PREFIX)}${operand()}`,
      () => both`${operand()} ${random.pick(["/", "%"])} ${divisor()}`,
      () => both`${operand()} ${random.pick(["<<", ">>", "<<<", ">>>", "**"])} ${this.small(rules, 7, false)}`,
      () => this.signedPower(rules),
      // Icarus keeps z where both arms are z.
      () => both`${operand()} ? ${operand({ noZ: true })} : ${operand()}`,
      () => both`${operand()} ? ${operand()} : ${operand({ noZ: true })}`,
      () => signCast(random.pick(["signed", "unsigned"]), operand()),
      () => this.cast(depth, rules),
      () => this.select(rules),
      () => (rules.narrow ? both`{${this.small(rules, 32)}, ${this.small(rules, 32)}}` : both`{${item()}, ${item()}}`),
      () => both`{${1 + random.below(4)}{${rules.narrow ? this.small(rules, 16) : item()}}}`,
      () => inside(operand(), operand(), operand(), operand()),
    ])();
  }

  /** Icarus is unreliable with a negative power over 32 bits or of an unsigned base, and loses the x of a 2-state one. */
  private signedPower(rules: Rules): Spelling {
    const base = this.variable(rules, ({ bits, signed, fourState }) => bits.length <= 32 && signed && fourState);
    return signCast("signed", both`${base.name} ** ${this.small(rules, 4, true)}`);
  }

  private width({ narrow }: Rules): number {
    return this.random.pick(WIDTHS.filter((width) => !narrow || width <= 64));
  }

  private variable({ narrow, noZ }: Rules, fits = (_: Variable): boolean => true): Variable {
    const allowed = ({ bits }: Variable): boolean => !(narrow && bits.length > 64) && !(noZ && bits.includes("z"));
    return this.random.pick(this.variables.filter((variable) => allowed(variable) && fits(variable)));
  }

  private small(rules: Rules, width: number, signed?: boolean): string {
    return this.variable(rules, (one) => one.bits.length <= width && one.signed === (signed ?? one.signed)).name;
  }

  private literal(rules: Rules): string {
    const { random } = this;
    // Unsized literals stay below 2^31: beyond that, Icarus sizes and extends them in its own way.
    if (!rules.noUnsized && random.oneIn(3)) {
      const value = random.pick([0, 1, 2, 3, random.below(300), random.below(2 ** 31)]);
      return random.pick([`${value}`, `${value}`, `'d${value}`, `'h${value.toString(16)}`]);
    }
    const width = this.width(rules);
    const head = `${width}'${random.pick(["", "s"])}`;
    const bits = random.bits(width, rules.noZ ? "x" : "xz");
    if (/[xz]/.test(bits) || random.oneIn(3)) return `${head}b${bits}`;
    const value = BigInt(`0b${bits}`);
    return width <= 128 && random.oneIn(2) ? `${head}d${value}` : `${head}h${value.toString(16)}`;
  }

  private cast(depth: number, rules: Rules): Spelling {
    const { random } = this;
    const word = random.pick(["bit", "logic", "logic", "integer", "time", random.pick(TWO_STATE_INTEGERS)]);
    // Icarus keeps the x of an overhanging part select through a cast to two states.
    const noOverhang = rules.noOverhang || word === "bit" || TWO_STATE_INTEGERS.includes(word);
    const operand = this.operand(depth - 1, { ...rules, noOverhang });
    if (word !== "bit" && word !== "logic") return both`${word}'(${operand})`;

    const [width, sign] = [this.width(rules), random.pick(["signed", "unsigned"])];
    const name = `${word}_${sign}_${width}`;
    this.typedefs.add(`typedef ${word} ${sign} [${width - 1}:0] ${name};`);
    return both`${{ ours: `${sign} ${word}[${width}]`, verilog: name }}'(${operand})`;
  }

  private select(rules: Rules): Spelling {
    const { random } = this;
    // Icarus is unreliable with an invalid select of a 2-state value, and with indexes over 30 bits.
    const { name, bits, fourState } = this.variable(rules, (one) => one.bits.length > 1);
    const free = fourState && !rules.noOverhang;
    const low = random.below(bits.length);
    const count = 1 + random.below(Math.min(64, bits.length - low + (free ? 3 : 0)));
    const [up, down] = free ? [this.small(rules, 8), this.small(rules, 8)] : [low, low + count - 1];
    return both`${name}[${random.pick([up, `${low + count - 1}:${low}`, `${up} +: ${count}`, `${down} -: ${count}`])}]`;
  }
}

function signCast(sign: string, operand: Spelling): Spelling {
  return both`${{ ours: `${sign}'`, verilog: `$${sign}` }}(${operand})`;
}

/** Icarus has no `inside`, so it is given the definition. */
function inside(a: Spelling, item: Spelling, low: Spelling, high: Spelling): Spelling {
  return {
    ours: both`${a} inside {${item}, [${low}:${high}]}`.ours,
    verilog: both`${a} ==? ${item} || ${a} >= ${low} && ${a} <= ${high}`.verilog,
  };
}
