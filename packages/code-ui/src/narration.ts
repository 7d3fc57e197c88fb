import { describeForfeit, type Notice, type Participants } from '@paddock/client';
import { BREAKER, explainProbe, MAKER, type CodeGame, type CodeView } from '@paddock/code-games';
import { isSampled, SAMPLED } from '@paddock/code-solver';
import { count, PROGRAM, series, type Outcome } from '@paddock/engine';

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

/** A line on what the symbols stand for, if they stand for anything. */
export function nameColours({ space }: CodeGame): string[] {
  const names = space.looks.flatMap((look, index) =>
    look ? [`${space.symbols[index]} ${look.name}`] : [],
  );
  return names.length > 0 ? [`The colours are ${series(names)}.`] : [];
}

/** For games in which the word that quits is also a code. */
export function quitCaveat({ space }: CodeGame): string | undefined {
  const code = ['QUIT', 'quit', 'Quit'].find((word) => space.parse(word).ok);
  return (
    code && `To play the code ${code} instead of leaving, type it as ${code.split('').join(' ')}.`
  );
}

/** For a game in which the solver, if it is the breaker, does not see every code. */
export function samplingCaveat(game: CodeGame, participants: Participants): string | undefined {
  const { role, isPerson } = participants.players[BREAKER]!;
  return isSampled(game) && !isPerson && !role.startsWith(PROGRAM) ? SAMPLED : undefined;
}

/** Says so if the guess in `row` could not have been the secret when it was made. */
export function describeProbe(game: CodeGame, view: CodeView, row: number): string | undefined {
  const symbols = view.rows[row]?.guess ?? view.pending;
  if (!symbols) return undefined;
  const guess = game.space.fromSymbols(symbols);
  const why = explainProbe(game, game.clues(view).slice(0, row), guess);
  return why && `${symbols.join('')} is ${why}.`;
}

export function describeEnding(
  view: CodeView,
  secret: string | null,
  outcome: Outcome,
  participants: Participants,
): Notice {
  const breaker = participants.subject(BREAKER);
  if (view.ending === 'broken') {
    const feat = `broke the code ${secret} in ${count(view.rows.length, 'guess', 'guesses')}.`;
    if (participants.isPerson(BREAKER))
      return { tone: 'success', text: `Congratulations! ${breaker} ${feat}` };
    return {
      tone: 'success',
      text: `Congratulations to ${breaker.replace('The', 'the')}: it ${feat}`,
    };
  }
  const [forfeit] = outcome.forfeits;
  const cause = forfeit
    ? describeForfeit(forfeit, participants)
    : view.ending === 'revealed'
      ? `${participants.subject(MAKER)} revealed the secret.`
      : `${breaker} ran out of guesses.`;
  return { tone: 'plain', text: secret ? `${cause} The secret was ${secret}.` : cause };
}
