import { partOfTime } from '../deadline.ts';
import { ANY_DEPTH, UNSOLVABLE } from '../exact/floors.ts';
import { canProve } from '../limits.ts';
import { FEWER_PARTS } from '../measure.ts';
import type { CodeNumber, SearchPosition, Splitter } from '../splitter.ts';
import type { SearchContext } from '../strategy.ts';
import { isWithin } from '../tree.ts';

/**
 * The time allowed for solving one opening: about that of some tens of rankings of the first
 * position.
 */
const PATIENCE = { leastMs: 100, pairsAMs: 20_000 };

/**
 * Solves the "leaders" exactly: the openings with the most parts, or the one that is given. Where
 * two guesses can tell nearly all the secrets apart, that takes little longer than a rollout. It
 * stops at the first slow one, leaves the best tree in the checkpoint, and returns whether it
 * solved them all.
 */
export async function proveLeaders(
  context: SearchContext,
  position: SearchPosition,
  most: number,
): Promise<boolean> {
  const { splitter, pool, checkpoint, opening, deadline, maxDepth: depth = ANY_DEPTH } = context;
  if (!canProve(splitter.rules) || Date.now() > deadline) return false;
  const leaders = opening === undefined ? leadersAt(splitter, position, most) : [opening];
  const pairs = position.secrets.length * splitter.rules.space.size;
  const patienceMs = Math.max(PATIENCE.leastMs, pairs / PATIENCE.pairsAMs);
  // A given opening may be slow to solve, so keep half the time for rollouts.
  const lastChance = opening === undefined ? deadline : partOfTime(deadline, 0.5);
  // For a given opening add one, so that the exact search returns its own tree even on a tie.
  const budget = (): number =>
    isWithin(checkpoint.best, depth)
      ? checkpoint.best.total + Number(opening !== undefined)
      : UNSOLVABLE;

  let isQuick = leaders.length > 0;
  await pool.inTurn(leaders, async (guess) => {
    if (!isQuick) return;
    const proof = await pool.runUnlessStopped((worker) => {
      const until = Math.min(Date.now() + patienceMs, lastChance);
      return worker.prove(position, { depth, opening: guess, budget: budget(), deadline: until });
    });
    if (proof === undefined || proof === 'out-of-time') isQuick = false;
    else if (proof !== 'over-budget' && proof.total < budget()) checkpoint.best = proof;
    if (checkpoint.best) context.onProgress?.({ done: 0, best: checkpoint.best.total });
  });
  return isQuick;
}

function leadersAt(splitter: Splitter, position: SearchPosition, keep: number): CodeNumber[] {
  if (position.secrets.length > splitter.branching ** 2) return [];
  return splitter.rank(position, FEWER_PARTS, { keep }).map(({ guess }) => guess);
}
