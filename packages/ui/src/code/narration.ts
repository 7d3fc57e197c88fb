import { BREAKER, firstMisfit, MAKER, type CodeGame, type CodeView } from '@paddock/code-games';
import { isSampled, SAMPLED } from '@paddock/code-solver';
import { count, type Outcome } from '@paddock/engine';
import type { Cast } from '../cast.ts';
import { describeForfeit } from '../forfeits.ts';
import type { Notice } from '../front-end.ts';

export const UNDECIDED =
  'Not decided: this game is too large to tell whether the replies fit a secret.';

/** The terms that hold besides the length and the symbols. */
export function describeTerms({ space, maxGuesses, hard }: CodeGame): string {
  return [
    space.repeats ? 'repeats allowed' : 'no repeats',
    ...(Number.isFinite(maxGuesses) ? [`at most ${count(maxGuesses, 'guess', 'guesses')}`] : []),
    ...(hard ? ['every guess must fit the replies'] : []),
  ].join(', ');
}

/** For games in which the word that quits is also a code. */
export function quitCaveat({ space }: CodeGame): string | undefined {
  const code = ['QUIT', 'quit', 'Quit'].find((word) => space.parse(word).ok);
  return (
    code && `To play the code ${code} instead of leaving, type it as ${code.split('').join(' ')}.`
  );
}

/** For a game in which the solver, if it is the breaker, does not see every code. */
export function samplingCaveat(game: CodeGame, cast: Cast): string | undefined {
  return isSampled(game) && !cast.isPerson(BREAKER) ? SAMPLED : undefined;
}

/** Says so if the guess in `row` could not have been the secret when it was made. */
export function explainProbe(game: CodeGame, view: CodeView, row: number): string | undefined {
  const symbols = view.rows[row]?.guess ?? view.pending;
  if (!symbols) return undefined;
  const guess = game.space.fromSymbols(symbols);
  const misfit = firstMisfit(game.feedback, game.clues(view).slice(0, row), guess);
  if (misfit < 0) return undefined;
  return `${symbols.join('')} is a probe: row ${misfit + 1} rules it out, but it splits the codes that are left better.`;
}

export function describeEnding(view: CodeView, outcome: Outcome, cast: Cast): Notice {
  const secret = view.secret?.join('');
  const breaker = cast.subject(BREAKER);
  if (view.ending === 'broken') {
    const feat = `broke the code ${secret} in ${count(view.rows.length, 'guess', 'guesses')}.`;
    if (cast.isPerson(BREAKER))
      return { tone: 'success', text: `Congratulations! ${breaker} ${feat}` };
    return {
      tone: 'success',
      text: `Congratulations to ${breaker.replace('The', 'the')}: it ${feat}`,
    };
  }
  const [forfeit] = outcome.forfeits;
  const cause = forfeit
    ? describeForfeit(forfeit, cast)
    : view.ending === 'revealed'
      ? `${cast.subject(MAKER)} revealed the secret.`
      : `${breaker} ran out of guesses.`;
  return { tone: 'plain', text: secret ? `${cause} The secret was ${secret}.` : cause };
}
