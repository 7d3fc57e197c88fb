import { BullsAndCows, CodeGame, type Feedback, type Puzzle } from '@paddock/code-games';

const LONGEST_MARKS = 10;

/** Bulls and cows with no lists, in which no place and no symbol is special. */
export function isSymmetric({ space, feedback }: Puzzle): boolean {
  return feedback instanceof BullsAndCows && !space.isListed && space.secrets === space;
}

/** Whether replies are those of `markPlaces`, and as numbers in base 3 still fit 16 bits. */
export function hasShortMarks({ usesMarkPlaces }: Feedback, length: number): boolean {
  return usesMarkPlaces === true && length <= LONGEST_MARKS;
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
