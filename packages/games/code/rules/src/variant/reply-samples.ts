// Pairs of a secret and a guess, to find what a variant replies. Every copy of a game draws the same ones.
import { seededRandom } from '@paddock/engine';
import type { CodeSpace } from '../code-space.ts';
import type { Code } from '../code.ts';

export type Pair = readonly [secret: Code, guess: Code];

const FEW_PAIRS = 1000;
/** The larger sample pairs this many secrets with this many guesses. */
const MANY_CODES = 256;

/** Few enough to try whenever a game is set up. */
export function* fewPairs(space: CodeSpace): Generator<Pair> {
  const random = seededRandom('replies');
  for (let nth = 0; nth < FEW_PAIRS; nth++)
    yield drawnNearer(space, [space.secrets.pick(random), space.pick(random)], nth);
}

/** Every pair of a small game, and some tens of milliseconds' worth of any other. */
export function* manyPairs(space: CodeSpace): Generator<Pair> {
  const random = seededRandom('rare replies');
  const [secrets = [], guesses = []] = [space.held, space].map((among) =>
    among.size <= MANY_CODES
      ? [...among.codes()]
      : Array.from({ length: MANY_CODES }, () => among.pick(random)),
  );
  for (const secret of secrets) {
    for (const [nth, guess] of guesses.entries())
      yield space.size <= MANY_CODES ? [secret, guess] : drawnNearer(space, [secret, guess], nth);
  }
}

/** Guesses close to the secret get the rarest replies, so pairs are tried at every distance in turn. */
function drawnNearer(space: CodeSpace, [secret, guess]: Pair, nth: number): Pair {
  const shared = nth % space.length;
  const nearer = guess.map((symbol, place) => (place < shared ? secret[place]! : symbol));
  const isCode = space.isListed ? space.numberOf(nearer) >= 0 : space.check(nearer).ok;
  return [secret, isCode ? nearer : guess];
}
