/** A value in a request, whether that came as bytes or as objects, and the changes that can be made to one. */
import { hash } from "node:crypto";

export interface Node {
  /** An object's member. */
  get(key: string): Node | undefined;
  /** The member's value, if it is a string. */
  text(key: string): string | undefined;
  /** An array's items. */
  readonly items: readonly Node[] | undefined;
  readonly isString: boolean;
  /** About the length of its JSON. */
  readonly size: number;
  value(): unknown;
  json(): string;
  /** Equal exactly when the values are, among nodes of one kind. */
  hash(): string;
}

export type Change =
  | { node: Node; value: unknown }
  /** Of an array, which keeps at least one item. */
  | { node: Node; without: readonly Node[] }
  /** Of an object that has members, but not this one. */
  | { node: Node; adds: string; value: unknown };

/** 96 bits. */
const HASH_CHARS = 16;

export const hashOf = (data: string | Uint8Array): string => hash("sha256", data, "base64").slice(0, HASH_CHARS);

export const itemsOf = (node: Node | undefined): readonly Node[] => node?.items ?? [];

/** A value that a program holds. */
export class ValueNode implements Node {
  private written: string | undefined;

  constructor(
    private readonly held: unknown,
    readonly parent?: ValueNode,
    readonly key?: string | number,
  ) {}

  get(key: string): ValueNode | undefined {
    const member = typeof this.held === "object" ? (this.held as Record<string, unknown> | null)?.[key] : undefined;
    return member === undefined || typeof member === "function" ? undefined : new ValueNode(member, this, key);
  }

  text(key: string): string | undefined {
    const value = this.get(key)?.held;
    return typeof value === "string" ? value : undefined;
  }

  get items(): ValueNode[] | undefined {
    return Array.isArray(this.held) ? this.held.map((item, at) => new ValueNode(item, this, at)) : undefined;
  }

  get isString(): boolean {
    return typeof this.held === "string";
  }

  get size(): number {
    return typeof this.held === "string" ? this.held.length + '""'.length : this.json().length;
  }

  value(): unknown {
    return this.held;
  }

  json(): string {
    this.written ??= JSON.stringify(this.held) ?? "null";
    return this.written;
  }

  hash(): string {
    return hashOf(typeof this.held === "string" ? this.held : this.json());
  }
}
