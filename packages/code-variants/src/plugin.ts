import type { Plugin } from '@paddock/engine';
import { adversary } from './adversary.ts';
import { bagels } from './bagels.ts';
import { colours } from './colours.ts';
import { numberMind } from './number-mind.ts';
import { words } from './words/rules.ts';

export const codeVariants: Plugin = {
  name: 'code-variants',
  apiVersion: 1,
  alphabets: colours,
  rules: [words, bagels, numberMind],
  roles: [adversary],
  presets: [
    {
      id: 'mastermind',
      description: 'Four pegs in six colours, in ten guesses',
      rules: 'bulls-and-cows',
      alphabet: 'colours',
      options: { maxGuesses: 10 },
    },
    {
      id: 'super-mastermind',
      description: 'Five pegs in eight colours, in twelve guesses',
      rules: 'bulls-and-cows',
      alphabet: 'more-colours',
      options: { length: 5, maxGuesses: 12 },
    },
    {
      id: 'words',
      description: 'An English word of five letters, in six guesses',
      rules: 'words',
      alphabet: 'letters',
      options: { length: 5, maxGuesses: 6 },
    },
    {
      id: 'bagels',
      description: 'Three different digits: Fermi, Pico or Bagels',
      rules: 'bagels',
      alphabet: 'digits',
      options: { length: 3, repeats: false },
    },
    {
      id: 'number-mind',
      description: 'Five digits, and only the bulls are told',
      rules: 'number-mind',
      alphabet: 'digits',
      options: { length: 5 },
    },
  ],
};
