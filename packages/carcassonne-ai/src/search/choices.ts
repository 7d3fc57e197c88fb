import type { Board } from '../playout/board.ts';
import type { FastRandom } from '../playout/fast-random.ts';
import { NONE } from '../playout/tables.ts';
import { gainOf } from './policy.ts';

/**
 * Where the drawn tile fits, leaving out the turns that look like another. The order is random, as a
 * short search may try only the first few.
 */
export function distinctPlaces(board: Board, rng: FastRandom): number[] {
  const { distinctTurns, kinds } = board.tables;
  const { siteCount, siteSquares } = board.land;
  const places: number[] = [];
  for (let site = 0; site < siteCount; site++) {
    const bits = board.turnsAt(site) & distinctTurns[kinds[board.tile]!]!;
    for (let turns = 0; turns < 4; turns++) {
      if (((bits >> turns) & 1) === 0) continue;
      places.splice(rng.below(places.length + 1), 0, siteSquares[site]! * 4 + turns);
    }
  }
  return places;
}

/** One piece of each region that a follower may take, and `NONE`: the likeliest first. */
export function rankedClaims(board: Board): number[] {
  const byRegion = new Map<number, number>();
  for (let piece = board.claimsStart; piece < board.claimsEnd; piece++) {
    if (board.mayClaim(piece)) byRegion.set(board.regions.heads[piece]!, piece);
  }
  // A follower on a completed region scores and comes back, which always beats keeping it.
  const hasFreePoints = [...byRegion.keys()].some((head) => board.regions.openings[head] === 0);
  return [...(hasFreePoints ? [] : [NONE]), ...byRegion.values()]
    .map((piece) => ({ piece, gain: gainOf(board, piece) }))
    .toSorted((a, b) => b.gain - a.gain)
    .map(({ piece }) => piece);
}
