import { orThrow, seededRandom, type Options } from '@paddock/engine';
import { checkGame } from '@paddock/engine/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BREAKER, MAKER, type Clue } from './code.ts';
import { explainConflict } from './explain.ts';
import type { CodeGame } from './game.ts';
import { refuseGuess } from './refuse-guess.ts';
import { Budget } from './search/budget.ts';
import { findConflict, fittingCodes } from './search/fitting.ts';
import { codeOf, fitsByHand, gameOf, marksByHand, paddock } from './variants.fixture.ts';

const word = fc.stringMatching(/^[A-D]{3}$/);
const all = ({ space }: CodeGame) => [...space.held.codes()].map((code) => space.format(code));
const remaining = (game: CodeGame, clues: readonly Clue[]) =>
  [...fittingCodes(game, clues, new Budget(Infinity))]
    .map((code) => game.space.format(code))
    .toSorted();
const cluesOf = (game: CodeGame, rows: readonly (readonly string[])[]) =>
  rows.map(([guess, reply]) => ({ guess: codeOf(game, guess!), reply: reply! }));
const replay = (game: string, options: Options, moves: string[]) =>
  paddock.replay({ format: 'paddock-record', version: 1, game, options, moves });

test.each(['marks', 'lies'])('%s: what remains after any rows is what fits them', async (name) => {
  const game = await gameOf(name);
  const rows = fc.array(fc.tuple(word, fc.stringMatching(/^[GY-]{3}$/)), { maxLength: 3 });
  const property = fc.property(rows, (played) => {
    expect(remaining(game, cluesOf(game, played))).toEqual(
      all(game).filter((secret) => played.every((row) => fitsByHand(name, secret, ...row))),
    );
  });
  fc.assert(property, { numRuns: 300 });
});

test.each(['kids', 'marks', 'lies'])('%s: each board knows its own replies', async (name) => {
  const game = await gameOf(name, { length: 3, boards: 3 });
  const secrets = fc.array(word, { minLength: 3, maxLength: 3 });
  const property = fc.property(
    secrets,
    fc.array(word, { maxLength: 4 }),
    fc.nat(4),
    (hidden, others, at) => {
      const guesses = others.toSpliced(at, 0, hidden[1]!);
      let state = game.start;
      const play = (text: string) =>
        (state = orThrow(game.apply(state, orThrow(game.parse(text), Error)), Error));
      for (const secret of hidden) play(`secret ${secret}`);
      for (const guess of guesses) {
        if (!state.ending) play(`guess ${guess}`);
        if (state.pending)
          play(game.format(game.randomMove(game.view(state, MAKER), seededRandom(guess))));
      }
      const view = game.view(state, BREAKER);
      for (const [board, clues] of game.knowledge(view).entries()) {
        const solvedAt = guesses.indexOf(hidden[board]!);
        const rows = view.rows.slice(0, solvedAt < 0 ? undefined : solvedAt + 1);
        const fits = (secret: string) =>
          rows.every(({ guess, reply }) =>
            fitsByHand(name, secret, guess.join(''), reply.split(';')[board]!),
          );
        expect(clues).toHaveLength(rows.length);
        expect(remaining(game, clues)).toEqual(all(game).filter(fits));
        expect(remaining(game, clues)).toContain(hidden[board]);
        expect(view.boards![board]).toEqual(
          solvedAt < 0
            ? { secret: null, solved: false }
            : { secret: hidden[board]!.split(''), solved: true },
        );
      }
    },
  );
  fc.assert(property, { numRuns: 40 });
});

describe('keeping hints', async () => {
  const game = await gameOf('marks', { length: 4, keepHints: true });

  test('allows just the guesses that keep each hit and use each marked letter as often', () => {
    const four = fc.stringMatching(/^[A-D]{4}$/);
    const property = fc.property(four, fc.array(four, { maxLength: 2 }), (secret, guesses) => {
      const rows = guesses.map((guess) => [guess, marksByHand(secret, guess)] as const);
      const keeps = (next: string) =>
        rows.every(([guess, reply]) => {
          const unused = next.split('');
          return guess.split('').every((letter, place) => {
            if (reply[place] === '-') return true;
            if (reply[place] === 'G' && next[place] !== letter) return false;
            return unused.includes(letter) && unused.splice(unused.indexOf(letter), 1);
          });
        });
      const clues = cluesOf(game, rows);
      const allowed = all(game).filter((next) => !refuseGuess(game, clues, codeOf(game, next)));
      expect(allowed).toEqual(all(game).filter(keeps));
    });
    fc.assert(property, { numRuns: 60 });
  });

  test.each([
    ['CCAA', 'The second letter must be B.'],
    ['CBCC', 'The guess must contain A twice.'],
    ['ABAC', undefined],
  ])('%s: %s', (next, refusal) => {
    expect(refuseGuess(game, cluesOf(game, [['ABAC', 'YGY-']]), codeOf(game, next))).toBe(refusal);
  });
});

describe('a list with a gap', async () => {
  const game = await gameOf('listed');
  const explain = (...rows: string[][]) =>
    explainConflict(game, cluesOf(game, rows), findConflict(game, cluesOf(game, rows)));

  test('is owned up to, with what is known', () => {
    expect(explain(['CAT', '-YG'])).toBe(
      'No word in our list fits that reply to CAT. It reads __T; it has A (not in place 2); it has no C.',
    );
  });

  test('is not blamed for rows that no letters fit', () => {
    expect(explain(['BAD', '---'], ['CAT', 'G--'], ['CAB', '---'])).toMatch(
      /^Rows 2 and 3 contradict/,
    );
    expect(explain(['ADD', '--Y'])).toMatch(/can never occur/);
  });

  test("lets a person hold any guess, though the computer's secrets are fewer", async () => {
    expect(await replay('listed', {}, ['keep', 'guess TAT', 'reply GGG'])).toMatchObject({
      over: true,
    });
    expect(game.space.secrets.parse('TAT').ok).toBe(false);
    expect(['BAD', 'DAD', 'ACT'].map((text) => game.space.weightOf(codeOf(game, text)))).toEqual([
      1, 0.5, 0.1,
    ]);
  });
});

test.each<[string, Options]>([
  ['kids', { boards: 2 }],
  ['lies', {}],
  ['lies', { hard: true }],
  ['lies', { boards: 3 }],
  ['lies', { puzzle: true }],
  ['marks', { keepHints: true }],
  ['kids', { puzzle: true }],
  ['kids', { secretList: 'AABB ABCD DDDD', hard: true }],
  ['listed', { boards: 2 }],
])('%s conforms with %j', async (name, options) => {
  expect(checkGame(await gameOf(name, options), { games: 3 })).toEqual([]);
});

test.each<[string, Options, string]>([
  ['kids', { boards: 2, hard: true }, 'needs one board'],
  ['kids', { boards: 2, puzzle: true }, 'one board'],
  ['kids', { boards: 3, maxGuesses: 2 }, 'cannot be solved in 2 guesses'],
  ['listed', { boards: 7 }, 'this game has 6'],
  ['kids', { keepHints: true }, 'as in words'],
  ['lies', { keepHints: true }, 'may be false'],
  ['kids', { puzzle: true, hard: true }, 'no guess but the answer'],
  ['expert', { puzzle: true, length: 9 }, 'at most 1,000,000,000 codes'],
])('%s with %j is refused', async (name, options, reason) => {
  await expect(gameOf(name, options)).rejects.toThrow(reason);
});

test.each<[string, Options, string[], string]>([
  ['lies', {}, ['secret ABC', 'guess ABD', 'reply GG-'], 'the reply cannot be'],
  ['marks', { boards: 2 }, ['secret ABC', 'keep'], 'all entered or all kept'],
  ['marks', { boards: 2 }, ['keep', 'guess ABC', 'reply GGG'], 'Board 2: It is not solved'],
  ['marks', { boards: 2 }, ['keep', 'guess ABC', 'reply ---;GGY'], 'Board 2: .* can never occur'],
  [
    'marks',
    { boards: 2 },
    ['keep', 'guess ABC', 'reply GGG;---', 'guess DDD', 'reply ---;GGG'],
    'Board 1: It is solved',
  ],
  ['marks', { puzzle: true }, ['keep'], 'cannot be kept'],
  ['marks', { puzzle: true }, ['secret ABC', 'clues ABD=GG-'], 'AB. fits them too'],
  ['marks', { puzzle: true }, ['secret ABC', 'clues ABC=GGG'], 'No clue may be the answer'],
  ['marks', { puzzle: true }, ['secret ABC', 'clues ABD=---'], 'do not fit the secret'],
])('%s with %j refuses the last of %j', async (name, options, moves, reason) => {
  await expect(replay(name, options, moves)).rejects.toThrow(
    new RegExp(`^Move ${moves.length},.*${reason}`),
  );
});

test('kept secrets are revealed board by board, passing over those that are solved', async () => {
  const moves = ['keep', 'guess ABC', 'reply ---;GGG;G--', 'reveal DDD', 'reveal AAD'];
  const secrets = ['DDD', 'ABC', 'AAD'].map((secret) => ({ secret: secret.split('') }));
  expect(await replay('marks', { boards: 3 }, moves)).toMatchObject({
    view: { ending: 'revealed', boards: secrets },
  });
});
