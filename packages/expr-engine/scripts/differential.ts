/** Evaluates fresh random expressions here and in Icarus Verilog 13, and exits with 1 if any result differs. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bindValue, ExprError, type Host, vector } from "../src/index.js";
import { Generator, type Spelling, type Variable } from "./generate.js";
import { Random } from "./random.js";

/** Expressions that share one module and one set of values. */
const BATCH = 250;

function declare({ name, bits, signed, fourState }: Variable): string {
  return `${fourState ? "logic" : "bit"} ${signed ? "signed " : ""}[${bits.length - 1}:0] ${name} = ${bits.length}'b${bits};`;
}

function askIcarus(folder: string, generator: Generator, expressions: Spelling[]): string[] {
  const displays = expressions.map(({ verilog }) => `$display("%b", ${verilog});`);
  const module = [...generator.typedefs, ...generator.variables.map(declare), "initial begin", ...displays, "end"];
  writeFileSync(join(folder, "batch.sv"), `module batch;\n${module.join("\n")}\nendmodule\n`);
  const run = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  // Without strict widths, Icarus widens an expression with an unsized literal so that it cannot overflow.
  run("iverilog", "-g2012", "-gstrict-expr-width", "-o", "batch", "batch.sv");
  return run("vvp", "batch").trim().split(/\r?\n/);
}

function hostOf(variables: Variable[]): Host<Variable> {
  return {
    resolve(name) {
      const variable = variables.find((one) => one.name === name);
      if (!variable) throw new ExprError("HOST-UNKNOWN-SIGNAL", `unknown signal '${name}'`);
      return variable;
    },
    type: ({ bits, signed, fourState }) => vector(bits.length, signed, fourState),
    sample: ({ bits }) => ({ bits }),
    occurred: () => false,
  };
}

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, count: { type: "string", default: "20000" } },
});
const count = Number(values.count);
if (!/^\d+$/.test(values.seed) || !(count > 0)) throw new Error("--seed and --count are whole numbers");
const random = new Random(Number(values.seed));
const folder = mkdtempSync(join(tmpdir(), "pith-differential-"));
const seen = new Set<string>();
let different = 0;
let known = 0;
try {
  while (seen.size < count) {
    const generator = new Generator(random);
    const expressions: Spelling[] = [];
    while (expressions.length < BATCH && seen.size < count) {
      const expression = generator.next();
      if (!seen.has(expression.ours)) expressions.push(expression);
      seen.add(expression.ours);
    }
    const answers = askIcarus(folder, generator, expressions);
    for (const [at, { ours }] of expressions.entries()) {
      const value = bindValue(ours, hostOf(generator.variables)).evaluate(0n);
      const bits = value.kind === "integral" ? value.bits : value.kind;
      if (/^[01]+$/.test(bits)) known++;
      if (bits === answers[at]) continue;
      different++;
      const used = generator.variables.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(ours));
      console.log([ours, ...used.map(declare), `here   ${bits}`, `Icarus ${answers[at]}`].join("\n  "));
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.log(
  `seed ${values.seed}: ${count - different} of ${count} distinct expressions agree; ${known} have no x or z`,
);
process.exitCode = different ? 1 : 0;
