import type { Preset } from '@paddock/engine';

const rules = 'bulls-and-cows';

export const presets: readonly Preset[] = [
  { id: 'bulls-and-cows', description: 'Four letters from A to F', rules, alphabet: 'a-f' },
  { id: 'digits', description: 'Four digits, which may repeat', rules, alphabet: 'digits' },
  {
    id: 'moo',
    description: 'Four different digits',
    rules,
    alphabet: 'digits',
    options: { repeats: false },
  },
  { id: 'kids', description: 'Four letters from A to D', rules, alphabet: 'a-d' },
  { id: 'expert', description: 'Four letters from A to Z', rules, alphabet: 'letters' },
];
