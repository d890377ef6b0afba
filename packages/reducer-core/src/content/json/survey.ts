/**
 * Ranks every node of a document. Values at the same path (array indexes ignored) form a column, wherever they are
 * nested; each column is profiled, and a container takes the highest rank inside it.
 */

import { Rank } from "../../fit.js";
import { type Mark, Standouts } from "../../odd/cells.js";
import { isRare, markAll } from "../../odd/column.js";
import { markVersions } from "../../odd/orders.js";
import { templateHash } from "../../text/template.js";
import { profileColumn } from "../profile-column.js";
import { KEY, NODE, type Tape } from "./tape.js";

/** An object with more keys than this is a map from ids to values, which are then one column. */
export const MOST_FIELDS = 80;
/** A list in a list is a row if it has no more items than this, and each place in it is a column. */
const MOST_PLACES = 12;
/** Bounds the columns under one path when keys are ids spread over many small objects. */
const MOST_COLUMNS = 400;
/** A collection's summary describes this many columns. */
const MOST_SUMMARIES = 10;

class Column {
  readonly leaves: number[] = [];
  readonly objects: number[] = [];
  readonly collections: number[] = [];
  fields: Map<number, Column> | undefined = undefined;
  items: Column | undefined = undefined;
  summary = "";

  constructor(readonly name: string) {}
}

export class Survey {
  private readonly found: Standouts;
  /** For each collection that is alone at its path, by its first item: the column of its items. */
  private readonly itemColumns = new Map<number, Column>();
  private readonly mark: Mark = (node, rank, kind) => this.found.mark(Math.floor(node / NODE), rank, kind);

  constructor(
    private readonly tape: Tape,
    roots: readonly number[],
  ) {
    this.found = new Standouts(tape.length / NODE);
    const column = new Column("");
    for (const root of roots) this.collect(root, column);
    if (roots.length > 1) this.itemColumns.set(roots[0]!, column);
    this.profile(column, 0);
    for (const root of roots) this.raise(root);
  }

  rank(node: number): number {
    return this.found.ranks[node / NODE]!;
  }

  /** Equal for nodes that have their rank for one reason. */
  kind(node: number): number {
    return this.found.kinds[node / NODE]!;
  }

  /** Equal for values whose failing cells and sentences differ only in numbers and ids. */
  signature(node: number): number {
    const { tape } = this;
    let hash = 0;
    for (let leaf = node; leaf < tape.after(node); leaf += NODE) {
      if (!tape.isLeaf(leaf)) continue;
      if (this.rank(leaf) >= Rank.rare || tape.text.slice(tape.start(leaf), tape.end(leaf)).includes(" ")) {
        hash = (Math.imul(hash, 31) + templateHash(tape.codes, tape.start(leaf), tape.end(leaf))) | 0;
      }
    }
    return hash;
  }

  /** Counts and ranges of the columns of the collection that begins with this item. */
  summaries(firstItem: number): string[] {
    const found: string[] = [];
    const items = this.itemColumns.get(firstItem);
    const queue: Array<[string, Column]> = items ? [["", items]] : [];
    for (const [path, column] of queue) {
      if (column.summary !== "" && found.push(`${path || "values"}: ${column.summary}`) === MOST_SUMMARIES) break;
      for (const field of column.fields?.values() ?? [])
        queue.push([path ? `${path}.${field.name}` : field.name, field]);
    }
    return found;
  }

  private collect(node: number, column: Column, isItem = false): void {
    const { tape } = this;
    const after = tape.after(node);
    if (after === node + NODE) column.leaves.push(node);
    else if (tape.isObject(node) && tape.hasAtMost(node, MOST_FIELDS)) {
      column.objects.push(node);
      for (let child = node + NODE; child < after; child = tape.after(child))
        this.collect(child, this.fieldOf(column, tape.keyHash(child), child));
    } else if (isItem && !tape.isObject(node) && after - node <= (MOST_PLACES + 1) * NODE) {
      column.objects.push(node);
      for (const [at, child] of tape.children(node).entries()) this.collect(child, this.fieldOf(column, at));
    } else {
      column.collections.push(node);
      if (tape.isObject(node))
        markVersions(
          tape,
          tape.children(node).map((member) => member + KEY),
          this.mark,
        );
      column.items ??= new Column(column.name);
      for (let child = node + NODE; child < after; child = tape.after(child)) this.collect(child, column.items, true);
    }
  }

  /** Without a `member`, the hash is a place in a list. */
  private fieldOf(column: Column, hash: number, member?: number): Column {
    column.fields ??= new Map();
    let field = column.fields.get(hash);
    if (field) return field;
    if (column.fields.size < MOST_COLUMNS) {
      field = new Column(member === undefined ? `[${hash}]` : this.tape.key(member).slice(1, -1));
      column.fields.set(hash, field);
      return field;
    }
    column.items ??= new Column(column.name);
    return column.items;
  }

  private profile(column: Column, parents: number): void {
    const { leaves, objects, collections, items } = column;
    const total = Math.max(parents, countOf(column));
    for (const shape of [leaves, objects, collections]) {
      if (shape.length > 0 && isRare(shape.length, total)) markAll(shape, Rank.rare, this.mark);
    }
    if (leaves.length > 0) {
      const summary = profileColumn(this.tape, leaves, column.name, this.mark);
      if (leaves.length > total / 2) column.summary = summary;
    }
    for (const field of column.fields?.values() ?? []) {
      this.profile(field, objects.length);
      const missing = objects.length - countOf(field);
      if (missing > 0 && isRare(missing, objects.length)) markAll(this.lacking(objects, field), Rank.rare, this.mark);
    }
    if (items) this.profile(items, 0);
    if (items && collections.length === 1) this.itemColumns.set(collections[0]! + NODE, items);
  }

  private lacking(objects: readonly number[], field: Column): number[] {
    const all = field.leaves.concat(field.objects, field.collections);
    const members = all.length === field.leaves.length ? all : all.sort((a, b) => a - b);
    let at = 0;
    return objects.filter((object) => {
      while (at < members.length && members[at]! < object) at++;
      return at === members.length || members[at]! >= this.tape.after(object);
    });
  }

  private raise(node: number): number {
    const { tape } = this;
    for (let child = node + NODE; child < tape.after(node); child = tape.after(child)) {
      const rank = tape.isLeaf(child) ? this.rank(child) : this.raise(child);
      if (rank !== Rank.filler) this.mark(node, rank, this.kind(child));
    }
    return this.rank(node);
  }
}

function countOf({ leaves, objects, collections }: Column): number {
  return leaves.length + objects.length + collections.length;
}
