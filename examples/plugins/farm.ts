import type { Plugin } from 'paddock';

export default {
  name: 'farm',
  apiVersion: 1,
  alphabets: [
    {
      id: 'farm',
      family: 'code',
      description: 'Farm animals',
      pieces: ['🐂', '🐄', '🐖', '🐑', '🐓'],
    },
  ],
  presets: [
    { id: 'farm', description: 'Four farm animals', rules: 'bulls-and-cows', alphabet: 'farm' },
  ],
} satisfies Plugin;
