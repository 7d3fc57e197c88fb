import { ok, refuse, type Game, type Plugin } from 'paddock';

interface Table {
  readonly heaps: readonly number[];
  readonly turn: number;
}

interface Take {
  readonly count: number;
  readonly heap: number;
}

const isEmpty = ({ heaps }: Table): boolean => heaps.every((size) => size === 0);

/** Nothing is hidden, so the state is its own view. Whoever takes the last stone wins. */
const nim = (heaps: number): Game<Table, Take, Table> => ({
  seats: ['first', 'second'],
  start: { heaps: Array.from({ length: heaps }, (_, heap) => heap + 3), turn: 0 },
  next: (table) =>
    isEmpty(table)
      ? { kind: 'over', ranks: table.turn === 0 ? [2, 1] : [1, 2] }
      : { kind: 'seat', seat: table.turn },
  apply(table, { count, heap }) {
    const size = table.heaps[heap - 1] ?? 0;
    if (count < 1 || count > size)
      return refuse(`You cannot take ${count}: heap ${heap} has ${size}.`);
    return ok({ heaps: table.heaps.with(heap - 1, size - count), turn: 1 - table.turn });
  },
  scores: (table) => (isEmpty(table) ? [table.turn, 1 - table.turn] : [0, 0]),
  view: (table) => table,
  *legalMoves(table) {
    for (const [place, size] of table.heaps.entries()) {
      for (let count = 1; count <= size; count++) yield { count, heap: place + 1 };
    }
  },
  parse(text) {
    const [, count, heap] = /^take (\d+) from (\d+)$/.exec(text) ?? [];
    return heap ? ok({ count: Number(count), heap: Number(heap) }) : refuse('That is not a move.');
  },
  format: ({ count, heap }) => `take ${count} from ${heap}`,
  render: (table) =>
    table.heaps.map((size, place) => `Heap ${place + 1}: ${'o '.repeat(size)}`).join('\n'),
});

export default {
  name: 'nim',
  apiVersion: 1,
  rules: [
    {
      id: 'nim',
      family: 'nim',
      description: 'Take any number of stones from one heap',
      options: [
        { key: 'heaps', type: 'integer', min: 1, max: 9, default: 3, description: 'Heaps' },
      ],
      setUp: (_, options) => ok(nim(Number(options.heaps))),
    },
  ],
  presets: [{ id: 'nim', description: 'Whoever takes the last stone wins', rules: 'nim' }],
} satisfies Plugin;
