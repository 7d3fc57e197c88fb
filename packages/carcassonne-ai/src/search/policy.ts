import type { Board } from '../playout/board.ts';
import { FIELD, figureIn, NONE, pieceIn, ROAD } from '../playout/codes.ts';
import type { FastRandom } from '../playout/fast-random.ts';
import { anyPlace } from '../playout/uniform.ts';

/** What it costs to be without a follower: this, × the turns left, ÷ the followers in hand. */
const PRICE = 1.5;
/** The share of that price for a follower that may come back, as a farmer never does. */
const LOAN = 0.5;
/** The points that a region is expected to gain, given this many turns. */
const GROWTH = { road: 2, other: 4, turns: 10 };
/** The points that the chance of extra turns is taken to be worth. */
const EXTRA_TURNS = 3;
/** A figure is recalled once it would score more than this, as the rest comes slowly. */
const RECALL_ABOVE = 5;

/**
 * Plays to the end and scores. Tiles go anywhere, but followers only where they pay: players who
 * spend all seven in their first turns would tell a search little about keeping one.
 */
export function playOut(board: Board, rng: FastRandom): void {
  while (board.bag.size > 0) {
    board.draw(board.bag.anySlot(rng));
    const place = anyPlace(board, rng);
    if (place === NONE) continue;
    board.lay(place);
    board.follow(thriftyClaim(board));
  }
  board.scoreUnfinished();
}

/** A rough guess at the points that a choice gains over keeping every figure in hand. */
export function gainOf(board: Board, choice: number): number {
  if (choice === NONE) return 0;
  const { regions, players, tables } = board;
  const piece = pieceIn(choice);
  const figure = figureIn(choice);
  const supply = players.supplies[players.seat]!;
  if (figure === NONE) return gainOfClaim(board, piece, supply);
  const head = regions.heads[piece]!;
  const kind = tables.figures[figure]!;
  if (board.figures.pieceUnder(players.seat, figure) !== NONE)
    return regions.worth(head) - RECALL_ABOVE;
  // It is one more figure in hand, and no plain follower is spent.
  if (kind.strength > 0) return gainOfClaim(board, piece, supply + 1);
  const turns = kind.earnsTurn && regions.openings[head] !== 0 ? EXTRA_TURNS : 0;
  return turns + (kind.bonus ? tables.tallies.bonus(kind, regions.tally(head)) : 0);
}

function gainOfClaim(board: Board, piece: number, inHand: number): number {
  const { regions, players } = board;
  const head = regions.heads[piece]!;
  const worth = regions.worth(head);
  // The follower scores and is back at once.
  if (regions.openings[head] === 0) return worth;
  const turnsLeft = board.bag.size / players.scores.length;
  const price = (PRICE * turnsLeft) / inHand;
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
  for (let at = board.figures.list(board.tile) - 1; at >= 0; at--) {
    const choice = board.figures.choices[at]!;
    const gain = gainOf(board, choice);
    if (gain > bestGain) {
      best = choice;
      bestGain = gain;
    }
  }
  return best;
}
