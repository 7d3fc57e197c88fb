import {
  codeGames,
  codeRules,
  markPlaces,
  type Code,
  type CodeGame,
  type Variant,
} from '@paddock/code-rules';
import { createPaddock, type Options } from '@paddock/engine';

export async function setUp(
  variant: Partial<Variant<string>>,
  options: Options = {},
): Promise<CodeGame> {
  const rules = codeRules({ id: 'test', description: 'A test', reply: markPlaces, ...variant });
  const preset = { id: 'test', description: 'A test', rules: 'test', alphabet: 'letters' };
  const plugin = { name: 'test', apiVersion: 1, rules: [rules], presets: [preset] } as const;
  const paddock = createPaddock({ plugins: [codeGames, plugin] });
  const choice = { game: 'test', options: { length: 3, symbols: 'ABCD', ...options } };
  return (await paddock.setUp(choice)).game as CodeGame;
}

// The reference: marks and lies on plain strings, with nothing of the rules or the solver.
export function marksOf(secret: string, guess: string): string {
  const spare = secret.split('').filter((letter, at) => letter !== guess[at]);
  const mark = (letter: string, at: number): string => {
    if (letter === secret[at]) return 'G';
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? 'Y' : '-';
  };
  return guess.split('').map(mark).join('');
}

const strings = (letters: string, length: number): string[] =>
  length === 0
    ? ['']
    : letters
        .split('')
        .flatMap((first) => strings(letters, length - 1).map((rest) => first + rest));
export const CODES: string[] = strings('ABCD', 3);
export const REPLIES: string[] = strings('GY-', 3);

export function liesFor(truth: string): string[] {
  if (truth === 'GGG') return [truth];
  const differences = (reply: string): string[] =>
    reply.split('').filter((sign, at) => sign !== truth[at]);
  return REPLIES.filter((reply) => reply !== 'GGG' && differences(reply).length === 1);
}

export const textOf = (game: CodeGame, code: Code): string => game.space.format(code);
export const codeOf = (game: CodeGame, text: string): Code =>
  game.space.fromSymbols(text.split(''));
