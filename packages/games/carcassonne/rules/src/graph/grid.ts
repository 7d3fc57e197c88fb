import type { Square } from '../tiles/geometry.ts';

/** An immutable, unbounded grid. A new version copies one row, and shares all the others. */
export class Grid<T> {
  constructor(private readonly rows: ReadonlyMap<number, ReadonlyMap<number, T>> = new Map()) {}

  get({ x, y }: Square): T | undefined {
    return this.rows.get(y)?.get(x);
  }

  with({ x, y }: Square, value: T): Grid<T> {
    return new Grid(new Map(this.rows).set(y, new Map(this.rows.get(y)).set(x, value)));
  }

  values(): T[] {
    const values: T[] = [];
    for (const row of this.rows.values()) values.push(...row.values());
    return values;
  }
}
