import { BREAKER, CodeGame, type CodeView, type Mark } from '@paddock/code-games';
import { digits, type Game } from '@paddock/engine';
import type { OnlinePolicy, RacePolicy } from '@paddock/room';
import { guessesOf, repliesOf } from './replies.ts';
import { secretOf, withoutSecrets } from './secrets.ts';

/** The rules search among the codes, as when they check a reply, and do so on the server's thread. */
const MOST_CODES = 500_000;

const SIGNS: Readonly<Record<Mark, string>> = { exact: '●', near: '○', miss: '·' };

export function onlinePolicyFor(game: Game): OnlinePolicy<CodeView> {
  if (!(game instanceof CodeGame)) return {};
  const { size } = game.space;
  return {
    tooLarge:
      size > MOST_CODES
        ? `This game has ${digits(size)} codes, and a server takes at most ${digits(MOST_CODES)}.`
        : undefined,
    refuseMove(seat, text) {
      const move = game.parse(text);
      const isBreakersReveal = seat === BREAKER && move.ok && move.value.kind === 'reveal';
      return isBreakersReveal ? 'Only the maker can reveal the secret.' : undefined;
    },
    race: racePolicy(game),
  };
}

function racePolicy(game: CodeGame): RacePolicy<CodeView> {
  return {
    seat: BREAKER,
    // A variant's words may name symbols, so a reply that has no marks shows only that it was made.
    marks: (view) =>
      guessesOf(view).map((row) =>
        repliesOf(row)
          .map((reply) => (reply ? reply.marks.map((mark) => SIGNS[mark]).join('') || '?' : '✓'))
          .join(' '),
      ),
    isBroken: ({ ending }) => ending === 'broken',
    conceal: (view) => (view.ending === 'broken' ? view : withoutSecrets(view)),
    secret: (view) => secretOf(game, view, false),
  };
}
