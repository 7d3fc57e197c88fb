import { widenInPasses } from '../lookahead/passes.ts';
import { proveLeaders } from '../lookahead/quick-proofs.ts';
import { areAllAlike, type SearchPosition } from '../splitter.ts';
import type { FirstTree, SearchResult, SearchContext } from '../strategy.ts';
import { isWithin, oneByOne } from '../tree.ts';
import { ANY_DEPTH, UNSOLVABLE } from './floors.ts';
import { SharedProof } from './shared-proof.ts';

/**
 * A lookahead this wide finds a nearly optimal tree. Its total prunes the proof, and it is the
 * result if the proof is cut short.
 */
const WIDTH_BEFORE_PROVING = 10;

export async function proveBest(
  context: SearchContext,
  position: SearchPosition,
  first: FirstTree,
): Promise<SearchResult> {
  const { splitter, checkpoint, opening, deadline, maxDepth = ANY_DEPTH } = context;
  const resultOf = (proven: boolean): SearchResult => ({
    tree: isWithin(checkpoint.best, maxDepth) ? checkpoint.best : undefined,
    proven,
  });
  if (
    opening === undefined &&
    splitter.prepare(deadline) &&
    splitter.branching <= 2 &&
    areAllAlike(splitter, position)
  ) {
    checkpoint.best = oneByOne(position.secrets);
    return resultOf(true);
  }
  if (checkpoint.findings.size === 0) {
    const isQuick = await proveLeaders(context, position, WIDTH_BEFORE_PROVING);
    if (isQuick && opening !== undefined) return resultOf(true);
    const { tree: proved } = resultOf(false);
    if (!isQuick) await widenInPasses(context, position, first, WIDTH_BEFORE_PROVING);
    // The lookahead ignores `maxDepth`. If it replaced a valid tree with one too deep, undo that.
    if (proved && !resultOf(false).tree) checkpoint.best = proved;
  }
  const { tree } = resultOf(false);
  // Add one, so that the exact search returns its own tree even when that only ties.
  const budget = tree ? tree.total + 1 : UNSOLVABLE;
  return resultOf(await new SharedProof(context).prove(position, maxDepth, budget));
}
