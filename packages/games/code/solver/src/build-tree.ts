import { UNCERTAINTY } from './measure.ts';
import type { CodeNumber, SearchPosition } from './splitter.ts';
import type { FirstTree, SearchResult, Strategy, SearchContext } from './strategy.ts';
import { isFutile, isTrivial, oneByOne, quickTree, treeAt, type Tree } from './tree.ts';

/** A job covers at most 1/JOBS of the secrets, so that the threads finish together. */
const JOBS = 100;
/**
 * Up to this many pairs of a secret and a guess, a lone thread does not cut the work into small
 * jobs. It then reports progress less often.
 */
const SHORT_WORK = 2 ** 31;

export async function buildTree(
  strategy: Strategy,
  context: SearchContext,
  position: SearchPosition,
): Promise<SearchResult> {
  if (!strategy.search)
    return { tree: await growOnPool(strategy, context, position), proven: false };
  const { splitter, pool, deadline, checkpoint, maxDepth } = context;
  const first: FirstTree = () =>
    growOnPool(strategy, { ...context, onProgress: undefined }, position);
  if (deadline < Infinity) {
    const tree = (checkpoint.best ??= await first());
    // Out of time: return the first tree. With a depth limit, go on, as the search checks the
    // depth.
    if (maxDepth === undefined && (pool.isStopped || !splitter.prepare(deadline)))
      return { tree, proven: false };
  }
  return strategy.search.improve(context, position, first);
}

function growOnPool(
  { id }: Strategy,
  { splitter, pool, opening, deadline, isStrict, onProgress }: SearchContext,
  root: SearchPosition,
): Promise<Tree> {
  const until = isStrict ? deadline : Infinity;
  const pairs = root.secrets.length * splitter.rules.space.size;
  const largestJob = root.secrets.length / (pool.threads > 1 || pairs > SHORT_WORK ? JOBS : 1);
  // Symmetry makes the opening quick, so the work is counted from after it.
  let [work, done] = [0, 0];

  const report = (more: number): void =>
    onProgress?.({ done: work > 0 ? (done += more) / work : 0 });
  const grow = async (position: SearchPosition, given?: CodeNumber): Promise<Tree> => {
    if (given === undefined && (isTrivial(position) || position.secrets.length < largestJob)) {
      const tree = await pool.runUnlessStopped((worker) => worker.grow(id, position, until));
      report(workOn(position));
      return tree ?? quickTree(splitter, position);
    }
    const guess =
      given ?? (await pool.runUnlessStopped((worker) => worker.pick(id, position, until)));
    if (guess === undefined) return quickTree(splitter, position);
    const parts = splitter.split(position, guess);
    if (given === undefined && isFutile(splitter, position, parts))
      return oneByOne(position.secrets);
    const left = parts.reduce((sum, part) => sum + workOn(part), 0);
    if (position === root) work = left;
    else report(workOn(position) - left);
    return treeAt(position, guess, await Promise.all(parts.map((part) => grow(part))));
  };
  return grow(root, opening);
}

/** An estimate of the work on a position, for progress reports: n log n for n secrets. */
function workOn({ secrets }: SearchPosition): number {
  return UNCERTAINTY.weigh(secrets.length);
}
