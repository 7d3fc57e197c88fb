import { setImmediate as nextTurn } from 'node:timers/promises';
import { setMaxListeners } from 'node:events';
import type { GameRecord, Outcome } from '@paddock/engine';
import { pMapIterable } from 'p-map';
import type { Format, Result } from './formats.ts';

export interface Pairing {
  readonly results: readonly Result[];
  readonly records: readonly GameRecord[];
}

/**
 * For each thread, how many pairings may be started while an earlier, slow one is still running.
 */
const MOST_WAITING = 8;

/** Plays pairings side by side and gives them in order, until they are all played or `stop` is aborted. */
export async function* playPairings(
  format: Format,
  total: number,
  threads: number,
  stop: AbortSignal,
): AsyncGenerator<Pairing> {
  // A role that cannot take some seat is refused now, and not once play has begun.
  for (let pairing = 0; pairing < format.pairingsPerDeal; pairing++)
    await format.matchesOf(pairing);

  const done = new AbortController();
  const signal = AbortSignal.any([stop, done.signal]);
  // Every running game listens to this signal, which Node would otherwise warn of as a leak.
  setMaxListeners(Infinity, signal);
  const pairings = pMapIterable(
    upTo(total, signal),
    (pairing) => playPairing(format, pairing, signal),
    {
      concurrency: threads,
      backpressure: threads * MOST_WAITING,
    },
  );
  try {
    for await (const pairing of pairings) {
      if (!pairing) return;
      yield pairing;
    }
  } finally {
    done.abort();
  }
}

async function playPairing(
  format: Format,
  pairing: number,
  stop: AbortSignal,
): Promise<Pairing | undefined> {
  // Yield to the event loop, or games that run wholly on this thread would block Ctrl-C.
  await nextTurn();
  const matches = await format.matchesOf(pairing);
  const outcomes: Outcome[] = [];
  for (const match of matches) {
    const outcome = await match.run(stop);
    if (!outcome) return undefined;
    outcomes.push(outcome);
  }
  return {
    results: format.resultsOf(pairing, outcomes),
    records: matches.map((match) => match.record()),
  };
}

function* upTo(total: number, stop: AbortSignal): Generator<number> {
  for (let number = 0; number < total && !stop.aborted; number++) yield number;
}
