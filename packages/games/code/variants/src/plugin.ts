import type { Plugin } from '@paddock/engine';
import { adversary } from './adversary.ts';
import { bagels } from './bagels.ts';
import { colours } from './colours.ts';
import { equations, equationSymbols } from './equations/rules.ts';
import { numberMind } from './number-mind.ts';
import { fibs } from './words/fibs.ts';
import { words } from './words/rules.ts';

export const codeVariants: Plugin = {
  name: 'code-variants',
  apiVersion: 1,
  alphabets: [...colours, equationSymbols],
  rules: [words, bagels, numberMind, equations, fibs],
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
    {
      id: 'four-words',
      description: 'Four English words at once, in nine guesses',
      rules: 'words',
      alphabet: 'letters',
      options: { length: 5, maxGuesses: 9, boards: 4 },
    },
    {
      id: 'fibs',
      description: 'An English word in nine guesses, with one false mark in each reply',
      rules: 'fibs',
      alphabet: 'letters',
      options: { length: 5, maxGuesses: 9 },
    },
    {
      id: 'equations',
      description: 'A true equation of eight symbols, in six guesses',
      rules: 'equations',
      alphabet: 'arithmetic',
      options: { length: 8, maxGuesses: 6 },
    },
  ],
};
