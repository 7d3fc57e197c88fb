import { UNCERTAINTY } from './measure.ts';
import type { CodeNumber, Position } from './splitter.ts';
import type { Plan, Strategy, Study } from './strategy.ts';
import { isFutile, isTrivial, oneByOne, treeAt, type Tree } from './tree.ts';

/** Jobs are cut to about this share of the secrets, so that threads finish together. */
const JOBS = 100;

export async function plan(strategy: Strategy, study: Study, position: Position): Promise<Plan> {
  if (!strategy.search)
    return { tree: await growTogether(strategy, study, position), proven: false };
  const first = await growTogether(strategy, { ...study, onProgress: undefined }, position);
  return strategy.search.improve(study, position, first);
}

function growTogether(
  { id }: Strategy,
  { splitter, crew, opening, onProgress }: Study,
  root: Position,
): Promise<Tree> {
  const all = root.secrets.length;
  // Symmetry makes the opening quick, so the work is counted from after it.
  let [work, done] = [0, 0];

  const report = (more: number): void =>
    onProgress?.({ done: work > 0 ? (done += more) / work : 0 });
  const grow = async (position: Position, given?: CodeNumber): Promise<Tree> => {
    if (given === undefined && (isTrivial(position) || position.secrets.length * JOBS <= all)) {
      const tree = await crew.run((hand) => hand.grow(id, position));
      report(workOn(position));
      return tree;
    }
    const guess = given ?? (await crew.run((hand) => hand.pick(id, position)));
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

/** The work on a position goes with what there is to learn. */
function workOn({ secrets }: Position): number {
  return UNCERTAINTY.weigh(secrets.length);
}
