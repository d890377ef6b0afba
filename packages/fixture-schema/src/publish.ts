import type { ZodType } from "zod";

export interface Published {
  /** Kebab-case. Names `schemas/<name>.schema.json` and, in Pascal case, the format's type. */
  name: string;
  schema: ZodType;
  /** Also generate `parse<Name>`, which works without zod, for formats that a hook or an adapter reads. Refinements are not in it. */
  standalone: boolean;
}

export const published: Published[] = [];

/** Marks a schema as a format of its own, which `scripts/generate.ts` turns into a JSON Schema. */
export function publish<S extends ZodType>(name: string, schema: S, { standalone = false } = {}): S {
  published.push({ name, schema, standalone });
  return schema;
}
