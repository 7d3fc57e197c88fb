import type { Board } from '../playout/board.ts';
import type { FastRandom } from '../playout/fast-random.ts';
import { FIELD, NONE, ROAD } from '../playout/tables.ts';
import { anyPlace } from '../playout/uniform.ts';

/** What it costs to be without a follower: this, × the turns left, ÷ the followers in hand. */
const PRICE = 1.5;
/** The share of that price for a follower that may come back, as a farmer never does. */
const LOAN = 0.5;
/** The points that a region is expected to gain, given this many turns. */
const GROWTH = { road: 2, other: 4, turns: 10 };

/**
 * Plays to the end and scores. Tiles go anywhere, but followers only where they pay: players who
 * spend all seven in their first turns would tell a search little about keeping one.
 */
export function playOut(board: Board, rng: FastRandom): void {
  while (board.bag.size > 0) {
    board.draw(rng.below(board.bag.size));
    const place = anyPlace(board, rng);
    if (place === NONE) continue;
    board.lay(place);
    board.follow(thriftyClaim(board));
  }
  board.scoreUnfinished();
}

/** A rough guess at the points that a follower on this piece gains over one kept in hand. */
export function gainOf(board: Board, piece: number): number {
  if (piece === NONE) return 0;
  const { regions, players } = board;
  const head = regions.heads[piece]!;
  const worth = regions.worth(head);
  // The follower scores and is back at once.
  if (regions.openings[head] === 0) return worth;
  const turnsLeft = board.bag.size / players.scores.length;
  const price = (PRICE * turnsLeft) / players.supplies[players.seat]!;
  const feature = board.tables.features[piece];
  if (feature === FIELD) return worth - price;
  const growth = feature === ROAD ? GROWTH.road : GROWTH.other;
  return worth + growth * Math.min(1, turnsLeft / GROWTH.turns) - LOAN * price;
}

function thriftyClaim(board: Board): number {
  const { claimsStart, claimsEnd, scoresFirst, regions } = board;
  let best = NONE;
  let bestGain = 0;
  for (let piece = claimsStart; piece < claimsEnd; piece++) {
    // Where all the tiles are open to a follower, a region need be weighed only once.
    if ((scoresFirst && regions.heads[piece] !== piece) || !board.mayClaim(piece)) continue;
    const gain = gainOf(board, piece);
    if (gain > bestGain) {
      best = piece;
      bestGain = gain;
    }
  }
  return best;
}
