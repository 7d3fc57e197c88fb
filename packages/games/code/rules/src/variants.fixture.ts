import { createPaddock, type Options } from '@paddock/engine';
import type { Code } from './code.ts';
import type { CodeGame } from './game.ts';
import { markPlaces } from './marks/mark-places.ts';
import { codeGames } from './plugin.ts';
import { codeRules } from './variant/rules.ts';

const ids = ['marks', 'lies', 'listed'];

/** Small games of each kind, beside Bulls and Cows. In `lies`, the first mark is always false. */
export const paddock = createPaddock({
  plugins: [
    codeGames,
    {
      name: 'small',
      apiVersion: 1,
      rules: [
        codeRules({ id: 'marks', description: '', reply: markPlaces }),
        codeRules({
          id: 'lies',
          description: '',
          reply: markPlaces,
          possibleReplies: (truth) =>
            ['G', 'Y', '-']
              .map((sign) => sign + truth.slice(1))
              .filter((reply) => reply !== truth && /[^G]/.test(reply)),
        }),
        codeRules({
          id: 'listed',
          description: '',
          reply: markPlaces,
          secrets: ['bad', 'bat', 'cab', 'cat', 'dab', 'tab'],
          guesses: ['act', 'add', 'baa', 'cad', 'dad', 'tad', 'tat'],
          weights: () => new Map(Object.entries({ BAD: 1, DAD: 0.5, TAT: 0.1 })),
        }),
      ],
      presets: ids.map((id) => ({
        id,
        description: '',
        rules: id,
        alphabet: id === 'listed' ? 'letters' : 'a-d',
        options: { length: 3 },
      })),
    },
  ],
});

export async function gameOf(game: string, options: Options = {}): Promise<CodeGame> {
  return (await paddock.setUp({ game, options })).game as CodeGame;
}

export function codeOf({ space }: CodeGame, text: string): Code {
  return space.fromSymbols(text.split(''));
}

/** The marks, by striking letters out as one would on paper. */
export function marksByHand(secret: string, guess: string): string {
  const left = secret.split('').filter((letter, place) => letter !== guess[place]);
  return guess.replace(/./g, (letter: string, place: number) => {
    if (letter === secret[place]) return 'G';
    return left.includes(letter) && left.splice(left.indexOf(letter), 1) ? 'Y' : '-';
  });
}

/** Whether this secret may give this reply, worked out from the texts alone. */
export function fitsByHand(game: string, secret: string, guess: string, reply: string): boolean {
  const truth = marksByHand(secret, guess);
  if (game === 'kids')
    return reply === `${truth.split('G').length - 1},${truth.split('Y').length - 1}`;
  if (game !== 'lies' || secret === guess) return reply === truth;
  return reply[0] !== truth[0] && reply.slice(1) === truth.slice(1) && reply !== 'GGG';
}
