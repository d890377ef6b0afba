/** Loads tree-sitter and a grammar on first use. Both are optional dependencies. */
import type { Parser } from "web-tree-sitter";
import { OutlineError } from "./error.js";

/** Each grammar's package, its file there, and its extensions. The TSX grammar also reads JavaScript. */
const GRAMMARS = [
  { from: "tree-sitter-typescript", name: "typescript", extensions: ["ts", "mts", "cts"] },
  { from: "tree-sitter-typescript", name: "tsx", extensions: ["tsx", "js", "jsx", "mjs", "cjs"] },
  { from: "tree-sitter-python", name: "python", extensions: ["py", "pyi"] },
  { from: "tree-sitter-rust", name: "rust", extensions: ["rs"] },
  { from: "tree-sitter-go", name: "go", extensions: ["go"] },
  { from: "tree-sitter-java", name: "java", extensions: ["java"] },
];

type Grammar = (typeof GRAMMARS)[number];

/** Finds a package's file, such as `tree-sitter-go/tree-sitter-go.wasm`. */
export type Locate = (specifier: string) => string | URL;

const parsers = new Map<Grammar, Promise<Parser>>();
let runtime: Promise<typeof import("web-tree-sitter")> | undefined;

export async function parserFor(path: string, locate: Locate): Promise<Parser> {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  const grammar = GRAMMARS.find(({ extensions }) => extensions.includes(extension));
  if (!grammar) {
    const known = GRAMMARS.flatMap(({ extensions }) => extensions).join(", .");
    throw new OutlineError("unknown-language", `Only these kinds of file can be outlined: .${known}`);
  }
  if (!parsers.has(grammar)) parsers.set(grammar, load(grammar, locate));
  return parsers.get(grammar)!;
}

async function load({ from, name }: Grammar, locate: Locate): Promise<Parser> {
  try {
    runtime ??= import("web-tree-sitter").then(async (module) => {
      await module.Parser.init();
      return module;
    });
    const { Language, Parser } = await runtime;
    const language = await Language.load(locate(`${from}/tree-sitter-${name}.wasm`));
    return new Parser().setLanguage(language);
  } catch (cause) {
    const message = `An outline needs the optional packages web-tree-sitter and ${from}, which could not be loaded. Install them, or read the file itself.`;
    throw new OutlineError("parser-missing", message, { cause });
  }
}
