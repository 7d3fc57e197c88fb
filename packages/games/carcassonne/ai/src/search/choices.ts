import type { Board } from '../playout/board.ts';
import { FIELD, NONE } from '../playout/codes.ts';

/**
 * In the score-first order a follower may go on any tile, so only the richest regions are tried.
 */
const MOST_CLAIMS = { fields: 2, others: 3 };

/** The places where the drawn tile fits, without rotations that look the same as another. */
export function distinctPlaces(board: Board): number[] {
  const { distinctTurns, placementRules, kinds } = board.tables;
  const kind = kinds[board.tile]!;
  // A placement rule may allow only one of two rotations that look the same.
  const distinct = placementRules[kind]!.length > 0 ? 0b1111 : distinctTurns[kind]!;
  const { siteCount, siteSquares } = board.land;
  const places: number[] = [];
  for (let site = 0; site < siteCount; site++) {
    const bits = board.turnsAt(site) & distinct;
    for (let turns = 0; turns < 4; turns++) {
      if (((bits >> turns) & 1) === 1) places.push(siteSquares[site]! * 4 + turns);
    }
  }
  return places;
}

/** `NONE`, one piece of each region that a follower may take, and the other figures' choices. */
export function distinctChoices(board: Board): number[] {
  const choices = [NONE, ...(board.scoresFirst ? richestClaims(board) : claimsOnTile(board))];
  const others = board.figures.list(board.tile);
  for (let at = 0; at < others; at++) choices.push(board.figures.choices[at]!);
  return choices;
}

function claimsOnTile(board: Board): number[] {
  const { heads } = board.regions;
  const claims: number[] = [];
  for (let piece = board.claimsStart; piece < board.claimsEnd; piece++) {
    if (board.mayClaim(piece) && claims.every((each) => heads[each] !== heads[piece]))
      claims.push(piece);
  }
  return claims;
}

function richestClaims(board: Board): number[] {
  const { regions, tables, claimsEnd } = board;
  const fields: [head: number, worth: number][] = [];
  const others: typeof fields = [];
  for (let head = board.claimsStart; head < claimsEnd; head++) {
    if (regions.heads[head] !== head || !board.mayClaim(head)) continue;
    // The fraction breaks ties in favour of the region that is nearer completion.
    const worth = regions.worth(head) + 1 / (1 + regions.openings[head]!);
    (tables.features[head] === FIELD ? fields : others).push([head, worth]);
  }
  return [...richest(fields, MOST_CLAIMS.fields), ...richest(others, MOST_CLAIMS.others)];
}

function richest(claims: readonly [head: number, worth: number][], count: number): number[] {
  return claims
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([head]) => head);
}
