import { FEWER_PARTS } from '../measure.ts';
import type { CodeNumber, SearchPosition, Splitter } from '../splitter.ts';
import { idealParts } from './floors.ts';
import { mirrorTest } from './mirrors.ts';

export interface Candidate {
  readonly guess: CodeNumber;
  /** Its total if all its parts are ideal. */
  readonly floor: number;
}

/** No guess splits some of these secrets into more parts than the best one splits them all. */
function branchingAt(splitter: Splitter, position: SearchPosition): number {
  const [best] = splitter.rank(position, FEWER_PARTS, { keep: 1 });
  return Math.min(position.secrets.length - best!.cost, splitter.mostReplies);
}

/**
 * The guesses whose floor is below the budget, the lowest first, and none that mirrors another. Of
 * equally good guesses, a best tree has the first in this order.
 * @param budget it may fall while they are tried
 * @param first how many are ranked at once. The list is lengthened only when it runs out
 */
export function* candidatesAt(
  splitter: Splitter,
  position: SearchPosition,
  depth: number,
  budget: () => number,
  first: number = 8,
): Generator<Candidate> {
  const twice = 2 * position.secrets.length;
  const floors = idealParts({ depth, branching: branchingAt(splitter, position) });
  const isMirrored = mirrorTest(splitter.rules, position.played);
  for (let [given, keep] = [0, first]; ; [given, keep] = [keep, keep * 64]) {
    const ranked = splitter.rank(position, floors, { keep, limit: budget() - 1 - twice });
    for (const { guess, cost } of ranked.slice(given)) {
      if (twice + cost >= budget()) return;
      if (!isMirrored(guess)) yield { guess, floor: twice + cost };
    }
    if (ranked.length < keep) return;
  }
}
