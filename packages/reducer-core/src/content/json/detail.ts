/** How much of a document is written. */
export interface Detail {
  /** A collection of at least this many containers is cut to its notable ones. */
  records: number;
  /** The same for scalars. They are mostly names that the agent asked for, so they go later. */
  scalars: number;
  /** The most odd rows and examples shown from one collection. */
  extras: number;
  /** Longer strings lose their middle. */
  string: number;
  /** Deeper containers with nothing notable in them are cut. */
  depth: number;
  /** The fields that a table keeps besides its notable cells. Short ones are no addresses and no long texts. */
  fields: "all" | "short" | "identifying";
}

export const EVERYTHING: Detail = {
  records: Infinity,
  scalars: Infinity,
  extras: Infinity,
  string: Infinity,
  depth: Infinity,
  fields: "all",
};

/** What a document over budget gives up, step by step, until it fits. Each step adds to those before it. */
const STEPS: ReadonlyArray<Partial<Detail>> = [
  { extras: 80 },
  { string: 8000, scalars: 1000 },
  { string: 1500, extras: 40 },
  { fields: "short", scalars: 300 },
  { fields: "identifying" },
  { records: 12, scalars: 100 },
  { string: 500, depth: 5, extras: 20 },
  { depth: 3, scalars: 30 },
  { string: 240, depth: 2, records: 6, extras: 8 },
  { depth: 1 },
];

/** The first step cuts collections of at least `records` containers. */
export function* lessAndLess(records: number): Generator<Detail> {
  let detail = { ...EVERYTHING, records };
  for (const step of STEPS) {
    detail = { ...detail, ...step };
    yield detail;
  }
}
