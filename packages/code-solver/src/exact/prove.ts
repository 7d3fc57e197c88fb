import { widenInPasses } from '../lookahead/passes.ts';
import {
  areAllAlike,
  type CodeNumber,
  largestFirst,
  type Part,
  type Position,
  type Splitter,
} from '../splitter.ts';
import type { SearchResult, SearchContext } from '../strategy.ts';
import { histogramOf, treeAt, type Tree } from '../tree.ts';
import type { Proof } from './exact-search.ts';
import { ANY_DEPTH, idealParts, oneLess, UNSOLVABLE } from './floors.ts';
import { mirrorTest } from './mirrors.ts';

/** Enough to come close to the best, which prunes the proof and serves if it is cut short. */
const WIDTH_BEFORE_PROVING = 10;

/** The top of the exact search: it tries each opening in turn, and gives the parts to the pool. */
export async function proveBest(
  context: SearchContext,
  position: Position,
  first: Tree,
): Promise<SearchResult> {
  const { splitter, opening, maxDepth = ANY_DEPTH, onProgress } = context;
  const quietly: SearchContext['onProgress'] = (progress) => onProgress?.({ ...progress, done: 0 });
  const { tree: rough } = await widenInPasses(
    { ...context, onProgress: quietly },
    position,
    first,
    WIDTH_BEFORE_PROVING,
  );
  let best = histogramOf(rough).length <= maxDepth ? rough : undefined;
  if (context.pool.isStopped || Date.now() > context.deadline) return { tree: best, proven: false };
  if (opening === undefined && areAllAlike(splitter, position)) return { tree: best, proven: true };
  // One more, so that the search finds its own tree even if it is no better.
  let budget = best ? best.total + 1 : UNSOLVABLE;

  const openings =
    opening === undefined ? openingsAt(splitter, position, maxDepth, budget) : [opening];
  for (const [tried, guess] of openings.entries()) {
    const report = (share: number): void =>
      onProgress?.({ done: (tried + share) / openings.length, ...(best && { best: best.total }) });
    report(0);
    const proof = await proveOpening(context, position, guess, budget, report);
    if (proof === 'out-of-time') return { tree: best, proven: false };
    if (proof !== 'over-budget') [best, budget] = [proof, proof.total];
  }
  return { tree: best, proven: true };
}

/** The guesses that might come in under the budget, and are no mirror image of each other. */
export function openingsAt(
  splitter: Splitter,
  position: Position,
  depth: number = ANY_DEPTH,
  budget: number = UNSOLVABLE,
): CodeNumber[] {
  const { puzzle } = splitter;
  const floors = idealParts({ depth, branching: splitter.branching });
  const isMirrored = mirrorTest(puzzle, position.played);
  return splitter
    .rank(position, floors, { keep: Infinity, limit: budget - 1 - 2 * position.secrets.length })
    .map(({ guess }) => guess)
    .filter((guess) => !isMirrored(guess));
}

async function proveOpening(
  { splitter, pool, deadline, maxDepth = ANY_DEPTH }: SearchContext,
  position: Position,
  guess: CodeNumber,
  budget: number,
  report: (share: number) => void,
): Promise<Proof> {
  const depth = oneLess(maxDepth);
  const parts = splitter.split(position, guess);
  const floors = new Map<Part, number>();
  const proofs = new Map<Part, Tree>();
  for (const part of parts)
    floors.set(part, (await pool.runUnlessStopped((worker) => worker.floor(part, depth))) ?? 0);
  let total = [...floors.values()].reduce((sum, floor) => sum + floor, position.secrets.length);

  const jobs = largestFirst(parts).map((part) =>
    pool.runUnlessStopped(async (worker) => {
      if (total >= budget) return;
      const floor = floors.get(part)!;
      // Parts that are still being searched count at their floors, which only loosens this.
      const proof = await worker.prove(part, { depth, deadline, budget: budget - total + floor });
      if (proof === 'out-of-time') return;
      total += proof === 'over-budget' ? UNSOLVABLE : proof.total - floor;
      if (proof !== 'over-budget') proofs.set(part, proof);
      report(effort([...proofs.keys()]) / effort(parts));
    }),
  );
  await Promise.all(jobs);
  if (total >= budget) return 'over-budget';
  if (proofs.size < parts.length) return 'out-of-time';
  return treeAt(
    position,
    guess,
    parts.map((part) => proofs.get(part)!),
  );
}

function effort(parts: readonly Part[]): number {
  return parts.reduce((sum, { secrets }) => sum + secrets.length ** 2, 0);
}
