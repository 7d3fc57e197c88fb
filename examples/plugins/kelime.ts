import type { Plugin } from 'paddock';
import { codeRules, markPlaces } from 'paddock/code-games';

const LETTERS = 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ'.split('');
const WORDS = `bahar balık bulut çiçek deniz güneş ıslık ışıma insan kalem kitap köprü orman
  sabah sıcak şeker yeşil`.split(/\s+/);

const rules = codeRules({
  id: 'kelime',
  description: 'Each letter is a hit, near (elsewhere in the word) or a miss',
  reply: markPlaces,
  guesses: WORDS,
});

const preset = { id: 'kelime', description: 'A Turkish word', rules: 'kelime' };

export default {
  name: 'kelime',
  apiVersion: 1,
  alphabets: [{ id: 'turkish', family: 'code', description: 'Turkish letters', pieces: LETTERS }],
  rules: [rules],
  presets: [{ ...preset, alphabet: 'turkish', options: { length: 5, maxGuesses: 6 } }],
} satisfies Plugin;
