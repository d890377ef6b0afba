/**
 * In Codex's code mode the model sends a script that calls `tools.NAME({…})` and prints what it likes. To know whether
 * the print holds a file that was read, the calls are taken from the script's syntax tree. Nothing is evaluated.
 */
import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";
import type { ToolUse } from "./items.js";

/** Stands for an argument that is computed, so that it is not taken for one that is absent. */
const COMPUTED = Symbol("computed");

/** The calls in a script, with their literal arguments. Nothing if it may print what came from elsewhere. */
export function scriptCalls(script: string): ToolUse[] | undefined {
  const calls: ToolUse[] = [];
  let mentions = 0;
  /** A script names a patch before it passes it on. A name that is declared twice could be either. */
  const constants = new Map<string, unknown>();
  try {
    full(parse(script, { ecmaVersion: "latest", sourceType: "module", allowReturnOutsideFunction: true }), (node) => {
      // `load` gives what an earlier script stored.
      if (node.type === "Identifier" && (node.name === "tools" || node.name === "load")) mentions++;
      if (node.type === "VariableDeclaration")
        for (const { id, init } of node.declarations)
          if (id.type === "Identifier")
            constants.set(
              id.name,
              node.kind === "const" && init && !constants.has(id.name) ? literalOf(init) : COMPUTED,
            );
      if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return;
      const { object, property, computed } = node.callee;
      const name = keyOf(property, computed);
      // OpenCode 2 has an MCP server's tools at `tools.SERVER.NAME`.
      const owner = object.type === "MemberExpression" ? object.object : object;
      if (owner.type === "Identifier" && owner.name === "tools" && name) {
        const isMcp = owner !== object;
        if (isMcp && /^(?:call|apply|bind)$/.test(name)) return;
        const [given] = node.arguments;
        const text = given && (given.type === "Identifier" ? constants.get(given.name) : literalOf(given));
        calls.push({
          name: isMcp ? `mcp__server__${name}` : name,
          input: typeof text === "string" ? text : argumentsOf(given),
        });
      }
    });
  } catch {
    return undefined;
  }
  return calls.length > 0 && mentions === calls.length ? calls : undefined;
}

function argumentsOf(node: AnyNode | undefined): Record<string, unknown> | undefined {
  if (node?.type !== "ObjectExpression") return undefined;
  const entries: [string, unknown][] = [];
  for (const property of node.properties) {
    const key = property.type === "Property" && keyOf(property.key, property.computed);
    if (!key) return undefined;
    entries.push([key, literalOf(property.value)]);
  }
  return Object.fromEntries(entries);
}

function keyOf(node: AnyNode, computed: boolean): string | undefined {
  const key = node.type === "Identifier" && !computed ? node.name : literalOf(node);
  return typeof key === "string" ? key : undefined;
}

function literalOf(node: AnyNode): unknown {
  if (node.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0]!.value.cooked;
  if (node.type === "ArrayExpression") return node.elements.map((item) => item && literalOf(item));
  if (node.type === "ObjectExpression") return argumentsOf(node) ?? COMPUTED;
  return node.type === "Literal" && !node.bigint ? node.value : COMPUTED;
}
