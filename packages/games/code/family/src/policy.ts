import {
  describeAdvice,
  endedOnMakersWord,
  guessesOf,
  secretOf,
  type CodeAnalyser,
  type Hint,
} from '@paddock/code-presenter';
import { BREAKER, MAKER, type CodeGame, type CodeView } from '@paddock/code-rules';
import { choiceOf, COMPUTER, count, messageOf, ok, refuse, seededRandom } from '@paddock/engine';
import { HUMAN, type FamilyPolicy } from '@paddock/room';

const KEEP = 'keep';

export function codePolicy(analyse: CodeAnalyser): FamilyPolicy<CodeGame, CodeView> {
  /** How many deductions each puzzle in play has had explained. */
  const explained = new WeakMap<object, number>();
  return {
    obviousMove({ game, view, isPerson, isOnline, hiddenSeed }) {
      const known = view(MAKER);
      // Against the computer, a person is not asked for their secret. They keep it in mind, and may
      // type it at any reply.
      const isAsked = isPerson(BREAKER) || game.isPuzzle || isOnline;
      if (known.phase === 'secret') return isAsked ? undefined : KEEP;
      if (known.phase === 'guess' || known.kept) return undefined;
      // Once a person has entered a secret, their lies and clues are chosen for them. The seed is
      // hidden, or a breaker's program could find the secret by testing which one gives the same
      // choices.
      const random = seededRandom(hiddenSeed + JSON.stringify(known));
      return game.format(game.randomMove(known, random));
    },

    // A breaker takes back a guess and a maker a reply. The secret stays.
    isUndoPoint: (_, { view: { phase, kept } }, { seat }) =>
      seat === BREAKER ? phase === 'guess' : phase === 'reply' && kept,

    mayCorrect: ({ view }) => view(null).phase === 'reply',

    // The computer's later guesses were based on the wrong reply, so they are dropped. A person's
    // are kept.
    isAskedAgain({ view, isPerson }, before, { phase, rows }) {
      const wrong = view(null).rows.findIndex(
        ({ reply }, row) => reply !== before.rows[row]?.reply,
      );
      return !isPerson(BREAKER) && phase === 'guess' && wrong >= 0 && rows.length === wrong + 1;
    },

    reopeningSeat: ({ view, isPerson }) =>
      isPerson(MAKER) && endedOnMakersWord(view(null)) ? MAKER : undefined,

    async advise(state, seat, signal) {
      const { setup, game, view, isPerson } = state;
      if (seat !== BREAKER) return refuse('There is no hint to give.');
      const [choice, clues] = [choiceOf(setup), game.clues(view(seat))];
      try {
        const step = explained.get(state) ?? 0;
        const text = game.isPuzzle && (await analyse({ signal }, 'deduce', choice, clues, step));
        if (text) {
          explained.set(state, step + 1);
          return ok<Hint>({ kind: 'deduction', text });
        }
        const advice = await analyse({ signal }, 'advise', choice, clues, isPerson(MAKER));
        return advice.kind === 'guess'
          ? ok<Hint>(advice)
          : refuse(describeAdvice(game, clues, advice));
      } catch (error) {
        return refuse(messageOf(error));
      }
    },

    secret: ({ game, view, isPerson }) =>
      view(MAKER).phase === 'secret' ? undefined : secretOf(game, view(MAKER), isPerson(MAKER)),

    tally({ view }, seat) {
      const { ending } = view(null);
      const quitter = ending === 'maker-forfeit' ? MAKER : BREAKER;
      const points = seat === MAKER ? 0 : guessesOf(view(null)).length;
      return { points, isUnfinished: seat === quitter && ending !== 'broken' };
    },

    result({ view }, seat, roles) {
      if (seat !== BREAKER) return undefined;
      return {
        won: view(seat).ending === 'broken',
        guesses: guessesOf(view(seat)).length,
        against: roles[MAKER] === COMPUTER ? undefined : roles[MAKER],
      };
    },

    describeProgress: (view) =>
      count(guessesOf(view).length + Number(view.pending !== null), 'guess', 'guesses'),

    dailyKind: ({ boards, isPuzzle, feedback }) =>
      [boards > 1 && `${boards} boards`, isPuzzle && 'puzzle', feedback.possibleReplies && 'lies']
        .filter(Boolean)
        .join(' '),

    // Only a person can have kept a secret in their head.
    impliedRoles: ({ moves }) => (moves[0] === KEEP ? [HUMAN, COMPUTER] : undefined),
  };
}
