import type { Board } from '../playout/board.ts';
import { NONE } from '../playout/codes.ts';
import type { FastRandom } from '../playout/fast-random.ts';
import { gainOf } from './policy.ts';

/**
 * Where the drawn tile fits, leaving out the turns that look like another. The order is random, as a
 * short search may try only the first few.
 */
export function distinctPlaces(board: Board, rng: FastRandom): number[] {
  const { distinctTurns, placementRules, kinds } = board.tables;
  const kind = kinds[board.tile]!;
  // A rule of placement may allow only one of two turns that look alike.
  const distinct = placementRules[kind]!.length > 0 ? 0b1111 : distinctTurns[kind]!;
  const { siteCount, siteSquares } = board.land;
  const places: number[] = [];
  for (let site = 0; site < siteCount; site++) {
    const bits = board.turnsAt(site) & distinct;
    for (let turns = 0; turns < 4; turns++) {
      if (((bits >> turns) & 1) === 0) continue;
      places.splice(rng.below(places.length + 1), 0, siteSquares[site]! * 4 + turns);
    }
  }
  return places;
}

/** One piece of each region that a follower may take, the other figures' choices, and `NONE`: the likeliest first. */
export function rankedClaims(board: Board): number[] {
  const byRegion = new Map<number, number>();
  for (let piece = board.claimsStart; piece < board.claimsEnd; piece++) {
    if (board.mayClaim(piece)) byRegion.set(board.regions.heads[piece]!, piece);
  }
  // A follower on a completed region scores and comes back, which always beats keeping it.
  const hasFreePoints = [...byRegion.keys()].some((head) => board.regions.openings[head] === 0);
  const others = board.figures.choices.subarray(0, board.figures.list(board.tile));
  return [...(hasFreePoints ? [] : [NONE]), ...byRegion.values(), ...others]
    .map((choice) => ({ choice, gain: gainOf(board, choice) }))
    .toSorted((a, b) => b.gain - a.gain)
    .map(({ choice }) => choice);
}
