import type { Board } from './board.ts';
import { NONE } from './codes.ts';
import type { FastRandom } from './fast-random.ts';

/** About a quarter of random tries fit, so this many seldom all fail unless almost nothing fits. */
const BLIND_TRIES = 24;

/** Any of the places where the drawn tile fits, each as likely; `NONE` if there is none. */
export function anyPlace(board: Board, rng: FastRandom): number {
  const { siteCount, siteSquares } = board.land;
  // Rejection sampling is as uniform as listing every place, and far quicker.
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const choice = rng.below(siteCount * 4);
    const site = choice >> 2;
    if (board.fitsAt(site, choice & 3)) return siteSquares[site]! * 4 + (choice & 3);
  }
  return anyListedPlace(board, rng);
}

/** Any of the choices that end a turn, `NONE` among them, each as likely. */
export function anyClaim(board: Board, rng: FastRandom): number {
  const { claimsStart, claimsEnd, figures } = board;
  const others = figures.list(board.tile);
  if (claimsStart === claimsEnd && others === 0) return NONE;
  for (;;) {
    const piece = claimsStart + rng.below(claimsEnd - claimsStart + 1 + others);
    if (piece === claimsEnd) return NONE;
    if (piece > claimsEnd) return figures.choices[piece - claimsEnd - 1]!;
    if (board.mayClaim(piece)) return piece;
  }
}

/** Reservoir sampling: keeps the nth place that it meets with a chance of 1 in n. */
function anyListedPlace(board: Board, rng: FastRandom): number {
  const { siteCount, siteSquares } = board.land;
  let kept = NONE;
  let met = 0;
  for (let site = 0; site < siteCount; site++) {
    for (let bits = board.turnsAt(site), turns = 0; bits !== 0; bits >>= 1, turns++) {
      if (bits & 1 && rng.below(++met) === 0) kept = siteSquares[site]! * 4 + turns;
    }
  }
  return kept;
}
