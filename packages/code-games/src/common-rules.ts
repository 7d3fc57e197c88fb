import { ok, refuse, type Options, type Result, type Rules } from '@paddock/engine';
import { CodeSpace } from './code-space.ts';
import { BREAKER, FAMILY, MAX_LENGTH } from './code.ts';
import type { Feedback } from './feedback.ts';
import { CodeGame } from './game.ts';
import { checkSymbols, parseSymbols, type Piece } from './symbols.ts';

/** What the rules of all code games have in common. */
export const CODE_RULES: Omit<Rules, 'id' | 'description' | 'setUp'> = {
  family: FAMILY,
  computer: ['random', { easy: 'consistent', normal: 'knuth', hard: 'lookahead' }],
  humanSeat: BREAKER,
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
};

export function spaceFor(
  pieces: readonly Piece[],
  options: Options,
  ignoreCase: boolean = false,
): Result<CodeSpace> {
  const given = options.symbols;
  const spelt = pieces.map((piece) => (typeof piece === 'string' ? piece : piece?.symbol));
  const symbols = typeof given === 'string' ? parseSymbols(given) : checkSymbols(spelt);
  if (!symbols.ok) return symbols;
  const [length, repeats] = [Number(options.length), options.repeats === true];
  const available = symbols.value.length;
  if (!repeats && length > available) {
    return refuse(`A code of ${length} cannot be made from ${available} symbols without repeats.`);
  }
  const looks =
    given === undefined
      ? pieces.map((piece) => (typeof piece === 'string' ? undefined : piece))
      : [];
  return ok(new CodeSpace(symbols.value, length, repeats, { looks, ignoreCase }));
}

export function gameFor(space: CodeSpace, feedback: Feedback, options: Options): CodeGame {
  return new CodeGame(
    space,
    feedback,
    options.hard === true,
    Number(options.maxGuesses ?? Infinity),
  );
}
