import {
  codeGames,
  codeRules,
  markPlaces,
  type Code,
  type CodeGame,
  type Mark,
} from '@paddock/code-rules';
import { createPaddock, type Options, type Random, type Rules } from '@paddock/engine';
import { isLegal } from './legal.ts';
import { startOf, type SearchPosition, type Splitter } from './splitter.ts';

const MARKS: Readonly<Record<string, Mark>> = { G: 'exact', Y: 'near', '-': 'miss' };
const SYMBOLS = '0123456789';

export type Kind = 'marks' | 'own marks' | 'bulls and cows' | 'random replies';
export const KINDS: readonly Kind[] = ['marks', 'own marks', 'bulls and cows', 'random replies'];

/** A game with random lists, limits on guesses and, for one kind, replies. */
export async function randomGame(
  kind: Kind,
  random: Random,
  most: { readonly secrets: number; readonly guesses: number },
): Promise<CodeGame> {
  const length = random.pick([2, 3, 4, 5, 5, 6, 8, 10, 11]);
  const symbols = SYMBOLS.slice(0, 2 + random.below(9));
  const listOf = (count: number): string =>
    Array.from({ length: count }, () =>
      Array.from({ length }, () => random.pick(symbols.split(''))).join(''),
    ).join(' ');
  const secretList = listOf(1 + most.secrets / 4 + random.below(0.75 * most.secrets));
  const lists = random.pick<Options>([
    { guessList: secretList },
    { secretList, guessList: listOf(1 + random.below(most.guesses)) },
    { secretList, guessList: listOf(most.guesses) },
  ]);
  const limit = random.pick<Options>([
    {},
    { hard: true },
    kind.endsWith('marks') ? { keepHints: true } : {},
  ]);
  const rules = kind === 'bulls and cows' ? [] : [rulesOf(kind, random)];
  const presets = [
    { id: 'random', description: '', rules: rules[0]?.id ?? 'bulls-and-cows', alphabet: 'digits' },
  ];
  const paddock = createPaddock({
    plugins: [codeGames, { name: 'random', apiVersion: 1, rules, presets }],
  });
  const options = { length, symbols, ...lists, ...limit };
  return (await paddock.setUp({ game: 'random', options })).game as CodeGame;
}

/** Where so many legal guesses lead, against a random secret. */
export function randomPosition(splitter: Splitter, random: Random, rows: number): SearchPosition {
  const { rules } = splitter;
  let position = startOf(rules);
  for (let row = 0; row < rows; row++) {
    const secret = random.pick(position.secrets);
    const clues = position.played.map((played) => {
      const guess = rules.space.at(played);
      return { guess, reply: rules.feedback.reply(rules.space.at(secret), guess) };
    });
    const legal = [...rules.space.codes()].filter((code) => isLegal(rules, clues, code));
    const parts = splitter.split(position, rules.space.numberOf(random.pick(legal)));
    position = parts.find(({ secrets }) => secrets.includes(secret)) ?? position;
  }
  return position;
}

function rulesOf(kind: Kind, random: Random): Rules {
  const about = { id: 'random-rules', description: '' };
  if (kind === 'marks') return codeRules({ ...about, reply: markPlaces });
  if (kind === 'own marks') {
    return codeRules({
      ...about,
      reply: (secret, guess) => markPlaces(secret, guess),
      describe: String,
      win: (length) => 'G'.repeat(length),
      marks: (reply: string) => reply.split('').map((sign) => MARKS[sign]!),
    });
  }
  const replies = random.pick([2, 3, 7, 30, 200, 600]);
  const write = random.pick([Number, String, (value: number): number => -value / 2]);
  const salt = random.below(2 ** 31);
  const reply = (secret: Code, guess: Code): string | number => {
    const hash = [...secret, ...guess].reduce(
      (sum, symbol) => Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) + symbol,
      salt,
    );
    // Squared, so that some replies are much more common than others.
    return write(Math.floor(replies * ((Math.imul(hash, 0x297a2d39) >>> 0) / 2 ** 32) ** 2));
  };
  return codeRules({ ...about, reply, describe: String });
}
