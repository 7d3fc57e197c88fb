import { explainConflict, explainProbe, type Clue, type Puzzle } from '@paddock/code-games';
import type { Advice } from '@paddock/code-solver';
import { count, digits } from '@paddock/engine';

/** The solver's advice with its reason. */
export function describeAdvice(puzzle: Puzzle, clues: readonly Clue[], advice: Advice): string {
  if (advice.kind === 'conflict') return explainConflict(puzzle, clues, advice.rows);
  if (advice.kind === 'undecided')
    return 'Not decided: the search found no code that fits, and could not rule one out.';

  const { remaining, sampled } = advice;
  const [{ guess, replies, worstLeft }] = advice.choices;
  const code = puzzle.space.format(guess);
  if (remaining === 1) return `Try ${code}: it is the only code that fits.`;
  const codes =
    sampled === null && remaining !== null
      ? `the ${digits(remaining)} codes left`
      : `a sample of ${count(sampled ?? advice.examples.length, 'code')}`;
  const probe = explainProbe(puzzle, clues, guess);
  return [
    `Try ${code}: it splits ${codes} ${count(replies, 'way')}, leaving at most ${digits(worstLeft)}.`,
    probe ? `It is ${probe}.` : 'It may be the secret.',
  ].join(' ');
}
