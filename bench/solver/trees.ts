import { race, runNode, runWeighed } from '../timing.ts';
import { against, evaluation, nameOf, peersAt, totalOf, type Settings, type Work } from './work.ts';

const TREES: readonly Work[] = [
  ...['knuth', 'most-parts', 'expected-size', 'entropy'].map((strategy) => ({
    length: 5,
    symbols: 8,
    strategy,
  })),
  { length: 6, symbols: 6, strategy: 'knuth' },
];

export function quickTrees(settings: Settings): void {
  for (const work of TREES) {
    const weighed = runWeighed(...evaluation(work, 1));
    const [ours, ...peers] = race(
      settings.rounds,
      () => runNode(...evaluation(work, 1)),
      ...peersAt(work, settings),
    );
    console.log(
      `${nameOf(work)}: ${totalOf(weighed)}, ${weighed.megabytes.toFixed(0)} MB, ${against(ours!, peers)}`,
    );
  }
}

export function threads({ rounds }: Settings): void {
  for (const symbols of [6, 7, 8]) {
    const work = { length: 6, symbols, strategy: 'knuth' };
    const contestants = [1, 2].map((count) => () => runNode(...evaluation(work, count)));
    // The shortest runs are the noisiest.
    const [one, two] = race(symbols === 6 ? 5 * rounds : rounds, ...contestants) as [
      number,
      number,
    ];
    const { megabytes } = runWeighed(...evaluation(work, 2));
    const times = `${one.toFixed(2)} s on one thread, ${two.toFixed(2)} s and ${megabytes.toFixed(0)} MB on two`;
    console.log(`${nameOf(work)}: ${times}: ${(one / two).toFixed(2)} times as fast`);
  }
}
