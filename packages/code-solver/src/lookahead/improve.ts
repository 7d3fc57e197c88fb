import { proveWhileQuick } from '../exact/prove.ts';
import { canProve } from '../limits.ts';
import type { Position } from '../splitter.ts';
import type { FirstTree, SearchContext, SearchResult } from '../strategy.ts';
import { widenInPasses } from './passes.ts';

/** Where openings are quick to prove, no playing out does better. Where they are not, it takes over. */
export async function improveByLookahead(
  context: SearchContext,
  position: Position,
  first: FirstTree,
): Promise<SearchResult> {
  const { checkpoint, splitter, deadline, onProgress } = context;
  const began = Date.now();
  const report = (): void =>
    onProgress?.({ done: (Date.now() - began) / (deadline - began), best: checkpoint.best!.total });
  checkpoint.best ??= await first();
  report();
  const timed = { ...context, onProgress: report };
  if (!(canProve(splitter.puzzle) && (await proveWhileQuick(timed, position))))
    await widenInPasses(timed, position, first);
  report();
  return { tree: checkpoint.best, proven: false };
}
