import type { Plugin, Role } from 'paddock';
import { BREAKER, type CodeGame, type CodeMove, type CodeView } from 'paddock/code-games';

const middle: Role<CodeGame> = {
  id: 'middle',
  description: 'Guesses the middle one of the codes that still fit',
  family: 'code',
  slow: true,
  objection({ game, seat }) {
    if (seat !== BREAKER) return 'The role middle only breaks codes.';
    if (game.boards > 1) return 'The role middle plays one board.';
    return game.space.held.size > 1e6 ? 'The role middle cannot list so many codes.' : undefined;
  },
  create: ({ game }) => ({
    move(view: CodeView): CodeMove {
      const { space, feedback } = game;
      const clues = game.clues(view);
      const fitting = [...space.held.codes()].filter((secret) =>
        clues.every(({ guess, reply }) =>
          feedback.possibleReplies
            ? feedback.possibleReplies(secret, guess).includes(reply)
            : feedback.reply(secret, guess) === reply,
        ),
      );
      return { kind: 'guess', code: fitting[fitting.length >> 1]! };
    },
  }),
};

export default { name: 'middle', apiVersion: 1, roles: [middle] } satisfies Plugin;
