import type { Span } from "../diagnostic.js";
import { isEdge } from "../event.js";
import { type EventTerm, parseEvent } from "../syntax/parse-event.js";
import { type ConditionOptions, compileRange, type OnName } from "./condition.js";
import { bindField, requireField } from "./fields.js";
import { truth } from "./many.js";

export interface TriggerOptions extends ConditionOptions {
  /** Fields that are events: the bare name fires on every record in which it is true, not only when it changes. */
  readonly events?: readonly string[];
}

type Test = (record: object, before: object) => boolean;

/**
 * Compiles an event expression over a list of records, each of which is one timestamp. The result gives the indexes
 * that match. `*` fires on every record, `name` when the field is there and differs from the record before, and an
 * edge when the field's truth changes. Before the first record, every field is missing. A name that none of the
 * records has is an error, unless `fields` lists it and the option `records` is not given.
 */
export function compileTrigger(source: string, options: TriggerOptions = {}): (records: readonly object[]) => number[] {
  const used: { name: string; span: Span }[] = [];
  const note: OnName = (read, node) => {
    used.push(node);
    return read;
  };
  const terms = parseEvent(source).map((term): Test => {
    const fires = bindTerm(source, term, options);
    if (term.event !== "any_tracked") used.push(term);
    if (!term.iff) return fires;
    const guard = compileRange(source, term.iff.span, options, note);
    return (record, before) => fires(record, before) && guard(record);
  });
  const requireNames = (records: readonly object[]): void => {
    for (const { name, span } of used) if (!options.events?.includes(name)) requireField(source, name, span, records);
  };
  if (options.records) requireNames(options.records);
  return (records) => {
    if (!options.fields && !options.records) requireNames(records);
    return [...records.keys()].filter((at) => terms.some((term) => term(records[at]!, records[at - 1] ?? {})));
  };
}

function bindTerm(source: string, { event, name, span }: EventTerm, options: TriggerOptions): Test {
  if (event === "any_tracked") return () => true;
  const read = bindField(source, name, span, options);
  const level = (record: object): number => (truth(read(record)) ? 1 : 0);
  if (event !== "named") return (record, before) => isEdge(event, level(before), level(record));
  if (options.events?.includes(name)) return (record) => level(record) === 1;
  return (record, before) => read(record) !== undefined && !same(read(record), read(before));
}

function same(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return Object.is(a, b);
  const entries = Object.entries(a);
  return entries.length === Object.keys(b).length && entries.every(([key, value]) => same(value, Reflect.get(b, key)));
}
