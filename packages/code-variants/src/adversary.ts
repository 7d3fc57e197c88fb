import { MAKER, type Code, type CodeGame, type CodeMove, type CodeView } from '@paddock/code-games';
import type { Role } from '@paddock/engine';

const MOST_SECRETS = 500_000;

export const adversary: Role<CodeGame> = {
  id: 'adversary',
  description: 'Makes no secret, and gives the true reply that leaves the most codes',
  family: 'code',
  improvises: true,
  objection({ game, seat }) {
    if (seat !== MAKER) return 'The adversary makes codes, and cannot break them.';
    if (game.space.secrets.size <= MOST_SECRETS) return undefined;
    return `The adversary must list the secrets, and takes games of at most ${MOST_SECRETS.toLocaleString('en')}.`;
  },
  create: ({ game }) => ({
    move: (view: CodeView): CodeMove =>
      view.pending
        ? { kind: 'reply', reply: leastHelpful(game, view, game.space.fromSymbols(view.pending)) }
        : { kind: 'keep' },
  }),
};

function leastHelpful(game: CodeGame, view: CodeView, guess: Code): string {
  const { space, feedback } = game;
  const clues = game.clues(view);
  const sizes = new Map<string, number>();
  for (const secret of space.secrets.codes()) {
    if (!clues.every((clue) => feedback.reply(secret, clue.guess) === clue.reply)) continue;
    const reply = feedback.reply(secret, guess);
    sizes.set(reply, (sizes.get(reply) ?? 0) + 1);
  }
  // It concedes only when no other reply is left.
  sizes.delete(feedback.win);
  const [largest] = [...sizes].toSorted(([, one], [, other]) => other - one);
  return largest?.[0] ?? feedback.win;
}
