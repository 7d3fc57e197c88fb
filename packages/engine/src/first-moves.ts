import type { Game } from './game.ts';

/** What the iterator of `legalMoves` returns if it has given up, and there may be more. */
export const CUT_SHORT = 'cut short';

/** The first legal moves in a record's notation, as there may be far too many to list. */
export function firstMoves(game: Game, view: unknown, most: number): string[] {
  const moves: string[] = [];
  for (const move of game.legalMoves(view)) {
    if (moves.push(game.format(move)) === most) break;
  }
  return moves;
}
