import { BullsAndCows, CodeGame, type Puzzle } from '@paddock/code-games';

/** Bulls and cows with no lists, in which no place and no symbol is special. */
export function isSymmetric({ space, feedback }: Puzzle): boolean {
  return feedback instanceof BullsAndCows && !space.isListed && space.secrets === space;
}

/** Whether a person may hold codes that the computer never draws, some likelier than others. */
export function hasWeights({ space }: Puzzle): boolean {
  return space.held !== space.secrets;
}

/** One board, true replies and equal weights: a strategy then means just what it does in `evaluate`. */
export function isEven(puzzle: Puzzle, boards: number): boolean {
  return boards === 1 && !puzzle.feedback.possibleReplies && !hasWeights(puzzle);
}

export function boardCount(puzzle: Puzzle): number {
  return puzzle instanceof CodeGame ? puzzle.boards : 1;
}
