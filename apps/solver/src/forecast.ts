import type { Puzzle } from '@paddock/code-games';
import type { EvaluationSettings } from '@paddock/code-solver';
import { count } from '@paddock/engine';
import { duration } from '@paddock/node-host';

/** Measured on games of 100,000 to 2,000,000 codes, and right only to a factor of about three. */
const SECONDS_A_PAIR_OF_CODES = 1.5e-10;
const WORTH_SAYING_SECONDS = 10;

/** An exact search is over in seconds within both of these. */
const QUICK_PROOF = { codes: 2500, symbols: 10 };

/** What long work will take, as a sentence; nothing for short work. */
export function forecast(
  { space }: Puzzle,
  { strategy, thinkMs }: EvaluationSettings,
  threads: number,
): string | undefined {
  const codes = count(space.size, 'code');
  const isQuickProof =
    space.size <= QUICK_PROOF.codes && space.symbols.length <= QUICK_PROOF.symbols;
  if (strategy === 'optimal' && thinkMs === undefined && !isQuickProof) {
    return `An exact search of ${codes} takes from seconds to days. Ctrl-C gives the best found so far.`;
  }
  const seconds = (space.size ** 2 * SECONDS_A_PAIR_OF_CODES) / threads;
  if (strategy === 'consistent' || seconds < WORTH_SAYING_SECONDS) return undefined;
  return `A tree for ${codes} takes roughly ${duration(seconds)}.`;
}
