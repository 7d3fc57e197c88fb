import { BullsAndCows, CodeGame, type Feedback, type Puzzle } from '@paddock/code-rules';

const LONGEST_MARKS = 10;

/** No place and no symbol is special, in the replies or through a list. */
export function isSymmetric({ space, feedback }: Puzzle): boolean {
  const goesByScore = feedback instanceof BullsAndCows || feedback.goesByScore === true;
  return goesByScore && !space.isListed && space.secrets === space;
}

/** The game that the kernel of bulls and cows knows. */
export function isBullsAndCows(puzzle: Puzzle): boolean {
  return puzzle.feedback instanceof BullsAndCows && isSymmetric(puzzle);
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

/** `Infinity` where there is none. */
export function guessLimit(puzzle: Puzzle): number {
  return (puzzle as { maxGuesses?: number }).maxGuesses ?? Infinity;
}
