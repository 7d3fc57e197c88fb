import { BullsAndCows, CodeSpace, type Clue, type GuessingRules } from '@paddock/code-rules';
import { InputError, orThrow } from '@paddock/engine';
import { readRow } from './history/row.ts';

/** `4×6`, and then any of `hard`, `no-repeats` and `digits`. */
export function rulesOf(name: string): GuessingRules {
  const [length, symbols] = name.match(/\d+/g)!.map(Number) as [number, number];
  const first = name.includes('digits') ? 48 : 65;
  const alphabet = Array.from({ length: symbols }, (_, place) =>
    String.fromCodePoint(place < 26 ? first + place : 0x4e00 + place),
  );
  const space = new CodeSpace(alphabet, length, !name.includes('no-repeats'));
  return { space, feedback: new BullsAndCows(length), hard: name.includes('hard') };
}

export function cluesOf(rules: GuessingRules, rows: string): Clue[] {
  return rows
    .split(' ')
    .filter(Boolean)
    .map((row) => orThrow(readRow(rules, row), InputError));
}
