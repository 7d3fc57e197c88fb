import { partOfTime } from '../deadline.ts';
import { ANY_DEPTH, UNSOLVABLE } from '../exact/floors.ts';
import { canProve } from '../limits.ts';
import { FEWER_PARTS } from '../measure.ts';
import type { CodeNumber, SearchPosition, Splitter } from '../splitter.ts';
import type { SearchContext } from '../strategy.ts';
import { isWithin } from '../tree.ts';

/** An opening is quick to prove if it takes no longer than some tens of rankings at the start. */
const PATIENCE = { leastMs: 100, pairsAMs: 20_000 };

/**
 * Where two guesses can tell nearly all the secrets apart, a proof takes little longer than playing
 * out does. This proves the openings with the most parts, or the one that is given, for as long as
 * each is quick. It leaves the best tree in the checkpoint, and tells whether it got through them.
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
  // Nothing says that a given opening will be quick, so time is kept for playing it out.
  const lastChance = opening === undefined ? deadline : partOfTime(deadline, 0.5);
  // Of a given opening the search's own tree is wanted, even if it is no better.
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
