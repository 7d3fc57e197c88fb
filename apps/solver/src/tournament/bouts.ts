import { setImmediate as nextTurn } from 'node:timers/promises';
import { setMaxListeners } from 'node:events';
import type { GameRecord, Outcome } from '@paddock/engine';
import { pMapIterable } from 'p-map';
import type { Format, Result } from './formats.ts';

export interface Bout {
  readonly results: readonly Result[];
  readonly records: readonly GameRecord[];
}

/** How far play may run ahead of one slow bout, for each thread. */
const MOST_WAITING = 8;

/** Plays bouts side by side and gives them in order, until they are all played or `stop` is aborted. */
export async function* playBouts(
  format: Format,
  total: number,
  threads: number,
  stop: AbortSignal,
): AsyncGenerator<Bout> {
  // A role that cannot take some seat is refused now, and not once play has begun.
  for (let bout = 0; bout < format.boutsPerDeal; bout++) await format.matchesOf(bout);

  const done = new AbortController();
  const signal = AbortSignal.any([stop, done.signal]);
  // Every game under way listens to it, which Node would take for a leak.
  setMaxListeners(Infinity, signal);
  const bouts = pMapIterable(upTo(total, signal), (bout) => playBout(format, bout, signal), {
    concurrency: threads,
    backpressure: threads * MOST_WAITING,
  });
  try {
    for await (const bout of bouts) {
      if (!bout) return;
      yield bout;
    }
  } finally {
    done.abort();
  }
}

async function playBout(
  format: Format,
  bout: number,
  stop: AbortSignal,
): Promise<Bout | undefined> {
  // Games that never leave this thread would keep Ctrl-C from being heard.
  await nextTurn();
  const matches = await format.matchesOf(bout);
  const outcomes: Outcome[] = [];
  for (const match of matches) {
    const outcome = await match.run(stop);
    if (!outcome) return undefined;
    outcomes.push(outcome);
  }
  return {
    results: format.resultsOf(bout, outcomes),
    records: matches.map((match) => match.record()),
  };
}

function* upTo(total: number, stop: AbortSignal): Generator<number> {
  for (let number = 0; number < total && !stop.aborted; number++) yield number;
}
