import { SetupError, unknownName } from '@paddock/engine';
import { proveBest } from './exact/prove.ts';
import { guessesAhead } from './lookahead/estimate.ts';
import { improveByLookahead } from './lookahead/improve.ts';
import { FEWER_PARTS, LARGEST_PART, SQUARED_SIZES, UNCERTAINTY } from './measure.ts';
import type { Strategy } from './strategy.ts';

export const STRATEGIES: readonly Strategy[] = [
  {
    id: 'knuth',
    description: 'Guesses so that the worst reply leaves the fewest codes',
    measure: LARGEST_PART,
  },
  {
    id: 'most-parts',
    description: 'Guesses so as to get the most different replies',
    measure: FEWER_PARTS,
  },
  {
    id: 'expected-size',
    description: 'Guesses so as to leave the fewest codes on average',
    measure: SQUARED_SIZES,
  },
  {
    id: 'entropy',
    description: 'Guesses so as to learn the most on average',
    measure: UNCERTAINTY,
  },
  { id: 'consistent', description: 'Guesses the first code that is still possible' },
  {
    id: 'lookahead',
    description: 'Plays out the most promising guesses, more of them as time allows',
    measure: UNCERTAINTY,
    search: {
      measure: guessesAhead,
      thinkMs: { guess: 1000, tree: 10_000 },
      isExact: false,
      improve: improveByLookahead,
    },
  },
  {
    id: 'optimal',
    description: 'Searches for the fewest guesses on average, and proves it',
    measure: UNCERTAINTY,
    search: {
      measure: guessesAhead,
      thinkMs: { guess: 60_000, tree: Infinity },
      isExact: true,
      improve: proveBest,
    },
  },
];

export function findStrategy(id: string): Strategy {
  const found = STRATEGIES.find((strategy) => strategy.id === id);
  if (found) return found;
  throw new SetupError(
    unknownName(
      'strategy',
      id,
      STRATEGIES.map((strategy) => strategy.id),
    ),
  );
}
