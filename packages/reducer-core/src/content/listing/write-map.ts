/**
 * Writes a listing that is too long as a map: a line for a folder, with its count, its subfolders and some of its names.
 * What is near the top or unlike its neighbours stays, and what tools fill and nobody reads is only counted.
 */

import { Rank } from "../../fit.js";
import { Words } from "../../odd/words.js";
import { Code } from "../../text/code.js";
import { counted, type Parts } from "../parts.js";
import type { Room } from "../room.js";

export interface Folder {
  /** With its closing slash, or empty. */
  path: string;
  count: number;
  names(): string[];
}

const UNREAD_FOLDER =
  /^(?:node_modules|\.git|__pycache__|\.?venv|site-packages|\.(?:mypy|pytest|ruff)_cache|\.tox)[\\/]$/;
/** Deeper folders are added to the one that holds them. A map never reaches them. */
const MOST_DEPTH = 24;
/** Names and folders past this many, from the top down, are only counted. The one that the agent asks for may lie deeper. */
const MOST_WEIGHED = { usually: 3000, asked: 50_000 };
/** A folder's first names come before any folder's further ones. */
const FIRST_NAMES = 40;
/** A folder with more unusual names than this has no usual kind. */
const MOST_UNUSUAL = 5;

interface Node {
  path: string;
  total: number;
  own: Folder[];
  /** Absent for most folders, of which there may be a million. */
  children?: Map<string, Node> | undefined;
}

interface Item {
  parent: Node;
  text: string;
  rank: number;
  child?: Node;
}

export function writeMap(out: Parts, folders: readonly Folder[], noun: string, room: Room, size?: number): void {
  const items: Item[] = [];
  const most = MOST_WEIGHED[room.context.intent ? "asked" : "usually"];
  // More than could be shown, at three characters for the shortest, so that a line says that there are more.
  const queue = [{ node: treeOf(folders, Math.max(most, room.limit / 3)), depth: 0 }];
  for (const { node, depth } of queue) {
    if (items.length > most) break;
    // The folder that holds everything is what the agent asked to see, whatever it is.
    const isPassage = depth === 0 && node.children?.size === 1 && node.own.length <= 1;
    const rankAt = (at: number, edge: number): number =>
      at >= FIRST_NAMES * edge ? Rank.example : depth < edge ? Rank.edge : Rank.rare;
    let at = 0;
    for (const [name, child] of node.children ?? []) {
      if (isPassage || !UNREAD_FOLDER.test(name)) queue.push({ node: child, depth: isPassage ? 0 : depth + 1 });
      items.push({ parent: node, text: `${name} ${child.total}`, rank: rankAt(at++, 2), child });
    }
    const names = node.own
      .slice(0, most)
      .flatMap((folder) => folder.names())
      .filter((name) => !node.children?.has(name.endsWith("/") ? name : `${name}/`));
    const ranks = names.length > FIRST_NAMES / 2 ? Words.of(names).standouts().ranks : new Uint8Array();
    const hasUsual = ranks.filter((rank) => rank >= Rank.rare).length <= MOST_UNUSUAL;
    for (const [at, text] of names.entries()) {
      items.push({
        parent: node,
        text,
        rank: Math.max(rankAt(at, 1), hasUsual && ranks[at]! >= Rank.rare ? Rank.near : 0),
      });
    }
  }

  const kept = room.keep(
    {
      count: items.length,
      rank: (at) => items[at]!.rank,
      size: (at) => {
        const { parent, text, rank } = items[at]!;
        return text.length + 2 + (rank === Rank.near || items[at - 1]?.parent !== parent ? parent.path.length + 12 : 0);
      },
      text: (at) => items[at]!.parent.path + items[at]!.text,
      fromTop: true,
    },
    size,
  );
  const shown = new Map<Node, Item[]>();
  const partial = new Set<Node>();
  for (const [at, item] of items.entries()) {
    if (kept[at] === 0) partial.add(item.parent);
    else if (!shown.get(item.parent)?.push(item)) shown.set(item.parent, [item]);
  }
  for (const [node, own] of [...shown].sort(([a], [b]) => (a.path < b.path ? -1 : 1))) {
    // A subfolder that has a line of its own needs no mention.
    const texts = own.filter(({ child }) => !child || !shown.has(child)).map(({ text }) => text);
    if (partial.has(node)) texts.push("…");
    if (texts.length > 0) out.write(`${node.path || "./"} ${counted(node.total, noun)}: ${texts.join(", ")}\n`);
  }
}

/** Subfolders past `mostChildren` are only counted. */
function treeOf(folders: readonly Folder[], mostChildren: number): Node {
  const root: Node = { path: "", total: 0, own: [], children: undefined };
  // Neighbours share most of their path, so the way down to the last folder is kept.
  const way = [root];
  for (const folder of folders) {
    const { path } = folder;
    while (!path.startsWith(way.at(-1)!.path)) way.pop();
    let node = way.at(-1)!;
    for (let at = node.path.length; at < path.length && way.length < MOST_DEPTH; at++) {
      if (path.charCodeAt(at) !== Code.slash && path.charCodeAt(at) !== Code.backslash) continue;
      const name = path.slice(node.path.length, at + 1);
      node.children ??= new Map();
      let child = node.children.get(name);
      if (!child && node.children.size > mostChildren) break;
      if (!child) {
        child = { path: path.slice(0, at + 1), total: 0, own: [], children: undefined };
        node.children.set(name, child);
      }
      way.push(child);
      node = child;
    }
    for (const above of way) above.total += folder.count;
    if (node.path === path) node.own.push(folder);
  }
  return root;
}
