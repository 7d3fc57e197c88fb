import { isSame, type Clue, type Code } from './code.ts';
import type { GuessingRules } from './feedback.ts';
import { CodeGame } from './game.ts';
import { firstMisfit, judgeClues } from './search/fitting.ts';

/** Rows from a game played elsewhere, and the rules under which to reason about them. */
export interface Account {
  readonly rules: GuessingRules;
  /** By board. */
  readonly knowledge: readonly (readonly Clue[])[];
  readonly isSolved: (board: number) => boolean;
  /** The last guess, if its win was taken for a lie though it may as well be true. */
  readonly unlessWon?: Code | undefined;
}

/**
 * Some makers elsewhere may give the winning reply as a lie. One who has won needs no advice, so in a game
 * of one board such a row is taken for a lie, unless the only secret that fits is its own guess.
 */
export function doubtWins(rules: GuessingRules, knowledge: readonly (readonly Clue[])[]): Account {
  const { win, withFalseWins } = rules.feedback;
  const [clues = []] = knowledge;
  const isWon = (board: number): boolean => knowledge[board]!.some(({ reply }) => reply === win);
  if (!withFalseWins || knowledge.length !== 1 || !isWon(0))
    return { rules, knowledge, isSolved: isWon };

  // Written otherwise than the win, the lie is to the solver a reply like any other.
  const lie = `${win}?`;
  const lying = under(rules, lie);
  const asLies = (but?: Code): Clue[] =>
    clues.map((clue) =>
      clue.reply !== win || (but && isSame(clue.guess, but)) ? clue : { ...clue, reply: lie },
    );
  const winner = clues.findLast(
    ({ guess, reply }) => reply === win && firstMisfit(lying.feedback, asLies(guess), guess) < 0,
  );
  if (judgeClues(lying, asLies()).kind !== 'contradiction') {
    const unlessWon = winner === clues.at(-1) ? winner?.guess : undefined;
    return { rules: lying, knowledge: [asLies()], isSolved: () => false, unlessWon };
  }
  if (winner) return { rules: lying, knowledge: [asLies(winner.guess)], isSolved: () => true };
  // No secret fits. Rows are blamed only if they conflict whether those wins are true or false.
  return { rules: under(rules, win), knowledge, isSolved: () => false };
}

/** What to say before advice that takes a win for a lie. */
export function explainDoubt({ space }: GuessingRules, unlessWon: Code): string {
  return `If the game is over, ${space.format(unlessWon)} has won. If it goes on, that reply was a lie.`;
}

function under(rules: GuessingRules, falseWin: string): GuessingRules {
  const feedback = rules.feedback.withFalseWins!(falseWin);
  return rules instanceof CodeGame
    ? new CodeGame(rules.space, feedback, rules.hard, rules.maxGuesses, rules)
    : { ...rules, feedback };
}
