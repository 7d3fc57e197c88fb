import { series, type Outcome } from '@paddock/engine';
import type { Cast } from './cast.ts';
import { describeForfeit } from './forfeits.ts';
import type { Notice } from './front-end.ts';

/** Who forfeited and who won, in any game. */
export function describeOutcome({ ranks, forfeits }: Outcome, cast: Cast): Notice {
  const winners = [...ranks.keys()].filter((seat) => ranks[seat] === 1);
  const isCheerful = winners.length === 1 && cast.isPerson(winners[0]!);
  const between = series(winners.map((seat) => cast.object(seat)));
  const draw = winners.length < ranks.length ? `It is a draw between ${between}.` : 'It is a draw.';
  const sentences = [
    ...forfeits.map((forfeit) => describeForfeit(forfeit, cast)),
    ...(isCheerful ? ['Congratulations!'] : []),
    winners.length === 1 ? `${cast.subject(winners[0]!)} won.` : draw,
  ];
  return { tone: isCheerful ? 'success' : 'plain', text: sentences.join(' ') };
}
