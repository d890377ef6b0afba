/** The front end for a request that a program holds as objects. */

import { type Dialect, type Message, messageOf } from "./items.js";
import { type Change, ValueNode } from "./node.js";
import { type ModelRequest, requestOf } from "./request.js";

export function readObjects(request: object, dialect: Dialect): ModelRequest {
  const root = new ValueNode(request);
  const messages: Message[] = (root.get(dialect.list.key)?.items ?? []).map((node) => messageOf(node, dialect));
  return requestOf(root, messages, dialect);
}

/** A copy of the request with these changes. It shares all that they leave alone, so tools keep their functions. */
export function withChanges<Request extends object>(request: Request, changes: readonly Change[]): Request {
  type Holder = Record<string | number, unknown>;
  const copies = new Set<unknown>();
  const copied = (value: unknown): Holder => {
    if (copies.has(value)) return value as Holder;
    const copy = Array.isArray(value) ? [...value] : { ...(value as Holder) };
    copies.add(copy);
    return copy as Holder;
  };
  const top: Holder = { request };
  const holderOf = ({ parent }: ValueNode): Holder => (parent ? own(parent) : top);
  function own(node: ValueNode): Holder {
    const [holder, key] = [holderOf(node), node.key ?? "request"];
    holder[key] = copied(holder[key]);
    return holder[key] as Holder;
  }
  // Items go last, since that moves the others.
  for (const change of changes.toSorted((a, b) => Number("without" in a) - Number("without" in b))) {
    const node = change.node as ValueNode;
    if ("adds" in change) own(node)[change.adds] = change.value;
    else if ("value" in change) holderOf(node)[node.key!] = change.value;
    else {
      const gone = change.without.map((item) => (item as ValueNode).key);
      const holder = holderOf(node);
      holder[node.key!] = (holder[node.key!] as unknown[]).filter((_, at) => !gone.includes(at));
    }
  }
  return top.request as Request;
}
