import { widenInPasses } from '../lookahead/passes.ts';
import type { Position } from '../splitter.ts';
import type { FirstTree, SearchResult, SearchContext } from '../strategy.ts';
import { histogramOf, type Tree } from '../tree.ts';
import { ANY_DEPTH, UNSOLVABLE } from './floors.ts';
import { SharedProof } from './shared-proof.ts';

/** Enough to come close to the best, which prunes the proof and serves if it is cut short. */
const WIDTH_BEFORE_PROVING = 10;

/** An opening is quick to prove if it takes no longer than some tens of rankings at the start. */
const QUICK = { leastMs: 100, pairsAMs: 30_000 };

export async function proveBest(
  context: SearchContext,
  position: Position,
  first: FirstTree,
): Promise<SearchResult> {
  const { checkpoint } = context;
  if (await proveWhileQuick(context, position)) return { tree: bestWithin(context), proven: true };
  const proved = bestWithin(context);
  await widenInPasses(context, position, first, WIDTH_BEFORE_PROVING);
  // The lookahead knows no limit on depth.
  if (proved && !bestWithin(context)) checkpoint.best = proved;
  const proven = await prove(context, position);
  return { tree: bestWithin(context), proven };
}

/** Proves one opening after another, until one takes long. It tells whether that left none to try. */
export function proveWhileQuick(context: SearchContext, position: Position): Promise<boolean> {
  const pairs = position.secrets.length * context.splitter.puzzle.space.size;
  return prove(context, position, Math.max(QUICK.leastMs, pairs / QUICK.pairsAMs));
}

/** Leaves the best tree in the checkpoint, and tells whether the search is complete. */
async function prove(
  context: SearchContext,
  position: Position,
  patienceMs?: number,
): Promise<boolean> {
  const { checkpoint, maxDepth = ANY_DEPTH, onProgress, pool, deadline } = context;
  if (pool.isStopped || Date.now() > deadline) return false;
  let best = bestWithin(context);
  const search = new SharedProof(context, {
    patienceMs,
    onTree: (tree) => (checkpoint.best = best = tree),
    onProgress: (done) => onProgress?.({ done, ...(best && { best: best.total }) }),
  });
  // One more, so that the search finds its own tree even if it is no better.
  const proof = await search.prove(position, maxDepth, best ? best.total + 1 : UNSOLVABLE);
  return proof !== 'out-of-time';
}

function bestWithin({
  checkpoint: { best },
  maxDepth = ANY_DEPTH,
}: SearchContext): Tree | undefined {
  return best && histogramOf(best).length <= maxDepth ? best : undefined;
}
