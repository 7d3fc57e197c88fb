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
  /** The last guess, if its winning reply was taken for a lie but could also be true. */
  readonly unlessWon?: Code | undefined;
}

/**
 * In some games played outside Paddock, the winning reply can be a lie. A player who has won would
 * not ask for advice, so in a game of one board such a row is taken for a lie. It is taken for a
 * win only if no other secret fits.
 */
export function doubtWins(rules: GuessingRules, knowledge: readonly (readonly Clue[])[]): Account {
  const { win, withFalseWins } = rules.feedback;
  const [clues = []] = knowledge;
  const isWon = (board: number): boolean => knowledge[board]!.some(({ reply }) => reply === win);
  if (!withFalseWins || knowledge.length !== 1 || !isWon(0))
    return { rules, knowledge, isSolved: isWon };

  // The lie gets a spelling of its own, so that the solver treats it as an ordinary reply.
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
