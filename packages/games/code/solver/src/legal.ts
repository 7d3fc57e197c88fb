import { firstMisfit, keepsHints, type Clue, type Code, type Puzzle } from '@paddock/code-rules';

/** Whether the rows so far limit what may be guessed. */
export function limitsGuesses({ hard, keepHints }: Puzzle): boolean {
  return hard || keepHints === true;
}

/** What `refuseGuess` decides, without wording a refusal for each of thousands of codes. */
export function isLegal(puzzle: Puzzle, clues: readonly Clue[], guess: Code): boolean {
  if (puzzle.hard && firstMisfit(puzzle.feedback, clues, guess) >= 0) return false;
  return !puzzle.keepHints || keepsHints(puzzle, clues, guess);
}

export function keepLegal(puzzle: Puzzle, clues: readonly Clue[], codes: Iterable<Code>): Code[] {
  return [...codes].filter((code) => isLegal(puzzle, clues, code));
}
