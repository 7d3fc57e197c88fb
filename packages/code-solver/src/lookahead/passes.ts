import type { Part, Position } from '../splitter.ts';
import type { SearchResult, SearchContext } from '../strategy.ts';
import type { Tree } from '../tree.ts';
import { isBeyondImproving, Lookahead, NARROWING } from './lookahead.ts';

/** Each pass then takes two or three times as long as the last, so little is lost by starting afresh. */
const GROWTH = 1.4;

/** Searches ever wider, until time runs out or every guess is being tried. */
export async function widenInPasses(
  context: SearchContext,
  position: Position,
  first: Tree,
  widest: number = NARROWING * context.splitter.puzzle.space.size,
): Promise<SearchResult & { tree: Tree }> {
  const { opening, deadline, onProgress } = context;
  const began = Date.now();
  let tree = first;
  const report = (): void =>
    onProgress?.({ done: (Date.now() - began) / (deadline - began), best: tree.total });
  const search = new SharedLookahead(context, report);
  report();
  for (let width = 2; width <= widest && !search.isOver(); width = Math.ceil(width * GROWTH)) {
    tree = await (opening === undefined
      ? search.widen(position, tree, width)
      : search.widenBranches(position, tree, width));
    report();
    if (isBeyondImproving(tree)) break;
  }
  return { tree, proven: false };
}

/** The top of the search, which gives each part to the pool. */
class SharedLookahead extends Lookahead {
  constructor(
    private readonly context: SearchContext,
    private readonly onPart: () => void,
  ) {
    super(context.splitter, context.deadline);
  }

  override isOver(): boolean {
    return super.isOver() || this.context.pool.isStopped;
  }

  protected override async widenParts(
    parts: readonly Part[],
    known: readonly Tree[],
    width: number,
  ): Promise<Tree[] | undefined> {
    const { pool, deadline } = this.context;
    const jobs = parts.map(async (part, place) => {
      const widened = await pool.runUnlessStopped((worker) =>
        worker.widen(part, known[place], width, deadline),
      );
      this.onPart();
      return widened ?? known[place];
    });
    const branches = await Promise.all(jobs);
    return branches.every((branch) => branch !== undefined) ? branches : undefined;
  }
}
