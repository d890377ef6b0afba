const twoDigits = (part: number): string => String(part).padStart(2, "0");

/** In the machine's time zone. */
export function dayOf(at: number): string {
  const date = new Date(at);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

type Named<Row> = Row & { name: string };

/** Rows by name, each made when it is first asked for. */
export class Tally<Row extends object> {
  readonly #rows = new Map<string, Named<Row>>();

  constructor(private readonly empty: () => Row) {}

  row(name: string): Named<Row> {
    if (!this.#rows.has(name)) this.#rows.set(name, Object.assign(this.empty(), { name }));
    return this.#rows.get(name)!;
  }

  sorted(compare: (a: Named<Row>, b: Named<Row>) => number): Named<Row>[] {
    return [...this.#rows.values()].sort(compare);
  }
}
