import type { SearchPosition } from '../splitter.ts';
import type { FirstTree, SearchContext, SearchResult } from '../strategy.ts';
import { widenInPasses } from './passes.ts';
import { proveLeaders } from './quick-proofs.ts';

/** How many openings to solve exactly. That takes minutes; the best is usually in the first ten. */
const MOST_LEADERS = 500;

export async function improveByLookahead(
  context: SearchContext,
  position: SearchPosition,
  first: FirstTree,
): Promise<SearchResult> {
  const { checkpoint, deadline, onProgress } = context;
  const began = Date.now();
  const report = (): void =>
    onProgress?.({ done: (Date.now() - began) / (deadline - began), best: checkpoint.best!.total });
  checkpoint.best ??= await first();
  report();
  const timed = { ...context, onProgress: report };
  if (!(await proveLeaders(timed, position, MOST_LEADERS)))
    await widenInPasses(timed, position, first);
  report();
  return { tree: checkpoint.best, proven: false };
}
