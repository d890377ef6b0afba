import type { FixtureKind } from "./kind.js";

export interface KindRow {
  name: string;
  /** Looks at a few keys only, and forgives the rest, so that the kind's own schema gets to explain a mistake. */
  recognises(content: Record<string, unknown>): boolean;
  load(): Promise<{ kind: FixtureKind }>;
}

/** The first row that recognises a file runs it. */
export const kinds: readonly KindRow[] = [
  {
    name: "golden",
    recognises: (content) => "expectedOutput" in content || ("input" in content && !("category" in content)),
    load: () => import("./golden/kind.js"),
  },
];
