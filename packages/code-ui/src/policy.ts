import { BREAKER, judgeClues, MAKER, type CodeGame, type CodeView } from '@paddock/code-games';
import { choiceOf, COMPUTER, count, messageOf, ok, refuse } from '@paddock/engine';
import { HUMAN, type FamilyPolicy } from '@paddock/room';
import { describeAdvice } from './advice.ts';
import type { CodeAnalyser } from './analyser.ts';

const KEEP = 'keep';

export function codePolicy(analyse: CodeAnalyser): FamilyPolicy<CodeGame, CodeView> {
  return {
    // With no one to hide it from, the secret stays in the head; it can be typed at any reply.
    obviousMove: ({ view, isPerson }) =>
      !isPerson(BREAKER) && view(null).phase === 'secret' ? KEEP : undefined,

    // A breaker takes back a guess and a maker a reply. The secret stays.
    isUndoPoint: ({ view }, earlier) =>
      earlier.view.phase === (view(null).phase === 'over' ? 'reply' : view(null).phase),

    mayCorrect: ({ view }) => view(null).phase === 'reply',

    // The computer's later guesses rested on the wrong reply. A person's are their own.
    isAskedAgain({ view, isPerson }, before, { phase, rows }) {
      const wrong = view(null).rows.findIndex(
        ({ reply }, row) => reply !== before.rows[row]?.reply,
      );
      return !isPerson(BREAKER) && phase === 'guess' && wrong >= 0 && rows.length === wrong + 1;
    },

    reopeningSeat: ({ view, isPerson }) =>
      isPerson(MAKER) && endedOnMakersWord(view(null)) ? MAKER : undefined,

    async advise({ setup, game, view }, seat, signal) {
      if (seat !== BREAKER) return refuse('There is no hint to give.');
      const clues = game.clues(view(seat));
      try {
        const advice = await analyse({ signal }, 'advise', choiceOf(setup), clues);
        return advice.kind === 'guess' ? ok(advice) : refuse(describeAdvice(game, clues, advice));
      } catch (error) {
        return refuse(messageOf(error));
      }
    },

    secret: ({ game, view, isPerson }) =>
      view(MAKER).phase === 'secret' ? undefined : secretOf(game, view(MAKER), isPerson(MAKER)),

    tally({ view }, seat) {
      const { rows, ending } = view(null);
      return seat === MAKER
        ? { points: 0, isUnfinished: false }
        : { points: rows.length, isUnfinished: ending !== 'broken' };
    },

    result({ view }, seat, roles) {
      if (seat !== BREAKER) return undefined;
      const { rows, ending } = view(seat);
      return {
        won: ending === 'broken',
        guesses: rows.length,
        against: roles[MAKER] === COMPUTER ? undefined : roles[MAKER],
      };
    },

    describeProgress: ({ rows, pending }) =>
      count(rows.length + Number(pending !== null), 'guess', 'guesses'),

    // Only a person can have kept a secret in their head.
    impliedRoles: ({ moves }) => (moves[0] === KEEP ? [HUMAN, COMPUTER] : undefined),
  };
}

/** Nothing has checked the reply that ended the game. */
export function endedOnMakersWord({ kept, ending }: CodeView): boolean {
  return kept && (ending === 'broken' || ending === 'out-of-guesses');
}

/** A program that kept its secret never chose one, so any code that fits its replies will do. */
export function secretOf(game: CodeGame, view: CodeView, isMadeByPerson: boolean): string | null {
  if (view.secret || !view.kept || isMadeByPerson) return view.secret?.join('') ?? null;
  const verdict = judgeClues(game, game.clues(view));
  return verdict.kind === 'fits' ? game.space.format(verdict.code) : null;
}
