import {
  MAKER,
  type Clue,
  type Code,
  type CodeGame,
  type CodeMove,
  type CodeView,
} from '@paddock/code-rules';
import type { Role } from '@paddock/engine';

const MOST_SECRETS = 500_000;

export const adversary: Role<CodeGame> = {
  id: 'adversary',
  description: 'Makes no secret, and gives the true reply that leaves the most codes',
  family: 'code',
  improvises: true,
  objection({ game, seat }) {
    if (seat !== MAKER) return 'The adversary makes codes, and cannot break them.';
    if (game.isPuzzle) return 'The adversary has no secret, and a puzzle is made from one.';
    if (game.space.secrets.size <= MOST_SECRETS) return undefined;
    return `The adversary must list the secrets, and takes games of at most ${MOST_SECRETS.toLocaleString('en')}.`;
  },
  create: ({ game }) => ({
    move(view: CodeView): CodeMove {
      if (!view.pending) return { kind: 'keep' };
      const guess = game.space.fromSymbols(view.pending);
      const replies = game
        .knowledge(view)
        .map((clues, board) =>
          view.boards?.[board]?.solved ? '' : leastHelpful(game, clues, guess),
        );
      return { kind: 'reply', reply: replies.join(';') };
    },
  }),
};

function leastHelpful({ space, feedback }: CodeGame, clues: readonly Clue[], guess: Code): string {
  const repliesTo = (secret: Code, asked: Code): readonly string[] =>
    feedback.possibleReplies?.(secret, asked) ?? [feedback.reply(secret, asked)];
  const sizes = new Map<string, number>();
  // A game resumed from a person's replies may have left only rarer secrets.
  for (const secrets of [space.secrets, space.held]) {
    if (sizes.size > 0) break;
    for (const secret of secrets.codes()) {
      if (!clues.every((clue) => repliesTo(secret, clue.guess).includes(clue.reply))) continue;
      for (const reply of repliesTo(secret, guess)) sizes.set(reply, (sizes.get(reply) ?? 0) + 1);
    }
  }
  // It gives the winning reply only when no other is left.
  sizes.delete(feedback.win);
  const [largest] = [...sizes].toSorted(([, one], [, other]) => other - one);
  return largest?.[0] ?? feedback.win;
}
