import type { Plugin, Role } from 'paddock';
import { BREAKER, type CodeGame, type CodeMove, type CodeView } from 'paddock/code-games';

const middle: Role<CodeGame> = {
  id: 'middle',
  description: 'Guesses the middle one of the codes that still fit',
  family: 'code',
  slow: true,
  objection({ game, seat }) {
    if (seat !== BREAKER) return 'The role middle only breaks codes.';
    return game.space.secrets.size > 1e6 ? 'The role middle cannot list so many codes.' : undefined;
  },
  create: ({ game }) => ({
    move(view: CodeView): CodeMove {
      const clues = game.clues(view);
      const fitting = [...game.space.secrets.codes()].filter((secret) =>
        clues.every(({ guess, reply }) => game.feedback.reply(secret, guess) === reply),
      );
      return { kind: 'guess', code: fitting[fitting.length >> 1]! };
    },
  }),
};

export default { name: 'middle', apiVersion: 1, roles: [middle] } satisfies Plugin;
