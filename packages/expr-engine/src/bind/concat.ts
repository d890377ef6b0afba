import type { Arithmetic, Word } from "../bits/arithmetic.js";
import { type Bits, mapPlanes, planes, resizer, unknownPlane, valuePlane } from "../bits/bits.js";
import type { Span } from "../diagnostic.js";
import type { Node, NodeOf } from "../syntax/ast.js";
import { type ExprType, vector } from "../types.js";
import { needCount, needWidth } from "./constant.js";
import type { Operand } from "./operand.js";
import type { Scope } from "./scope.js";

type Bind = (node: Node) => Operand;

function packed(width: number, fourState: boolean): ExprType {
  return { ...vector(width, false, fourState), storage: "packed_vector" };
}

/** Evaluates an item in its own type, and gives it at the low end of the result. */
function widened(scope: Scope, item: Operand, math: Arithmetic): () => Bits {
  const own = scope.ownContext(item);
  const run = scope.bits(item, own);
  const extend = resizer(own.math, math, false);
  return () => extend(run());
}

export function bindConcat(scope: Scope, node: NodeOf<"concat">, bind: Bind): Operand {
  let width = 0;
  const items = node.operands.map((itemNode) => {
    const item = scope.needIntegral(bind(itemNode));
    if (itemNode.kind === "integer" && itemNode.literal.size === undefined) {
      scope.fail("CONCAT-UNSIZED", item.span, "a literal in a concatenation needs a size, as in 8'd1");
    }
    width = needWidth(scope, width + item.type.width, item.span);
    return item;
  });
  const fourState = items.some((item) => item.type.is_four_state);
  return {
    type: packed(width, fourState),
    span: node.span,
    constant: items.every((item) => item.constant),
    emit({ math }) {
      const parts = items.map((item) => ({ run: widened(scope, item, math), width: item.type.width }));
      return () => {
        let value = math.zero;
        let unknown = math.zero;
        for (const part of parts) {
          const bits = part.run();
          value = math.or(math.shiftLeft(value, part.width), valuePlane(bits));
          unknown = math.or(math.shiftLeft(unknown, part.width), unknownPlane(math, bits));
        }
        return planes(value, unknown);
      };
    },
  };
}

export function bindReplication(scope: Scope, [countNode, itemNode]: [Node, Node], span: Span, bind: Bind): Operand {
  const count = needCount(scope, bind(countNode));
  const item = scope.needIntegral(bind(itemNode));
  const width = needWidth(scope, count * BigInt(item.type.width), span);
  return {
    type: packed(width, item.type.is_four_state),
    span,
    constant: item.constant,
    emit({ math }) {
      const run = widened(scope, item, math);
      // Each step doubles the copies; those beyond the width fall off the top.
      const repeat = (plane: Word): Word => {
        let copies = plane;
        for (let filled = item.type.width; filled < width; filled *= 2) {
          copies = math.or(math.shiftLeft(copies, filled), copies);
        }
        return copies;
      };
      return () => mapPlanes(run(), repeat);
    },
  };
}
