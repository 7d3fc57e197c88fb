import { ok, refuse, type Options, type Result, type Rules } from '@paddock/engine';
import { CodeSpace } from '../code-space.ts';
import { FAMILY, MAX_LENGTH } from '../code.ts';
import { CodeGame } from '../game.ts';
import { checkSymbols, parseSymbols } from '../symbols.ts';
import { BullsAndCows } from './feedback.ts';

export const bullsAndCowsRules: Rules<string, CodeGame> = {
  id: 'bulls-and-cows',
  family: FAMILY,
  description: 'A bull for each symbol in its right place, a cow for each in a wrong one',
  computer: ['random', 'knuth'],
  options: [
    {
      key: 'length',
      type: 'integer',
      min: 1,
      max: MAX_LENGTH,
      default: 4,
      description: 'Symbols in a code',
    },
    { key: 'symbols', type: 'text', description: 'Symbols to use instead of an alphabet' },
    { key: 'repeats', type: 'boolean', default: true, description: 'A code may repeat a symbol' },
    {
      key: 'maxGuesses',
      type: 'integer',
      min: 1,
      max: 1_000_000,
      description: 'A limit on guesses',
    },
    { key: 'hard', type: 'boolean', default: false, description: 'Guesses must fit the replies' },
  ],
  setUp(pieces, options) {
    const space = spaceFor(pieces, options);
    if (!space.ok) return space;
    const feedback = new BullsAndCows(space.value.length);
    const maxGuesses = Number(options.maxGuesses ?? Infinity);
    return ok(new CodeGame(space.value, feedback, options.hard === true, maxGuesses));
  },
};

function spaceFor(pieces: readonly string[], options: Options): Result<CodeSpace> {
  const given = options.symbols;
  const symbols = typeof given === 'string' ? parseSymbols(given) : checkSymbols(pieces);
  if (!symbols.ok) return symbols;
  const [length, repeats] = [Number(options.length), options.repeats === true];
  const available = symbols.value.length;
  if (!repeats && length > available) {
    return refuse(`A code of ${length} cannot be made from ${available} symbols without repeats.`);
  }
  return ok(new CodeSpace(symbols.value, length, repeats));
}
