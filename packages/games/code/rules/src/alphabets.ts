import type { Alphabet } from '@paddock/engine';
import { FAMILY } from './code.ts';

export const alphabets: readonly Alphabet<string>[] = [
  alphabet('a-f', 'The letters A to F', 'ABCDEF'),
  alphabet('a-d', 'The letters A to D', 'ABCD'),
  alphabet('letters', 'The letters A to Z', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  alphabet('digits', 'The digits 0 to 9', '0123456789'),
];

function alphabet(id: string, description: string, symbols: string): Alphabet<string> {
  return { id, family: FAMILY, description, pieces: symbols.split('') };
}
