import type { Clue, GuessingRules } from '@paddock/code-rules';
import { SetupError, type Random } from '@paddock/engine';
import { MOST_LISTED, tooLarge } from './limits.ts';
import { estimateBoards, type SizedBoard } from './sampling/estimate-boards.ts';
import { hasWeights } from './traits.ts';
import { boardAfter } from './weighted/candidates.ts';

/**
 * Returns a function that gives a board as it stood after any number of rows.
 * @param held a person chose the secret
 * @throws SetupError if the codes can be neither listed nor searched
 */
export function boardByRow(
  rules: GuessingRules,
  clues: readonly Clue[],
  held: boolean,
  random: Random,
): (rows: number) => SizedBoard {
  const objection = tooLarge(rules.space.held, MOST_LISTED, 'a review under these rules');
  if (objection !== undefined) {
    if (!rules.feedback.search) throw new SetupError(objection);
    const boards = estimateBoards(rules, clues, random);
    return (rows) => boards[Math.min(rows, clues.length)]!;
  }
  const isHeld = hasWeights(rules) && (held || boardAfter(rules, clues, false, random).count === 0);
  return (rows) => {
    const board = boardAfter(rules, clues.slice(0, rows), isHeld, random);
    return { ...board, size: board.candidates.length, isEstimate: false };
  };
}
