import { codeRules, type Code, type Mark } from '@paddock/code-games';
import type { Rules } from '@paddock/engine';

/** A reply has one of these letters for each of the guess's: green, yellow, or neither. */
const SIGNS: Readonly<Record<string, { mark: Mark; word: string; typed: RegExp }>> = {
  G: { mark: 'exact', word: 'hit', typed: /hit|[g2●🟩]/giu },
  Y: { mark: 'near', word: 'near', typed: /near|[y1○🟨]/giu },
  '-': { mark: 'miss', word: 'miss', typed: /miss|[-._xb0·⬛⬜]/giu },
};

export const words: Rules = codeRules({
  id: 'words',
  description: 'Each letter is a hit, near (elsewhere in the word) or a miss',
  help: 'G for a hit, Y for near and - for a miss, as in GY--G',
  ignoreCase: true,
  secrets: async () => (await import('./lists.generated.ts')).COMMON.split(' '),
  guesses: async () => (await import('./lists.generated.ts')).RARE.split(' '),
  reply: markLetters,
  win: (length) => 'G'.repeat(length),
  marks: (reply) => reply.split('').map((sign) => SIGNS[sign]!.mark),
  describe: (reply) =>
    reply
      .split('')
      .map((sign) => SIGNS[sign]!.word)
      .join(' '),
  parse(text, length) {
    const signs = Object.entries(SIGNS).reduce(
      (read, [sign, { typed }]) => read.replace(typed, sign),
      text,
    );
    const reply = signs.replace(/[\s,]|\ufe0f/g, '');
    return reply.length === length && /^[GY-]+$/.test(reply) ? reply : undefined;
  },
});

/** Replies by their digits in base 3. The solver asks for tens of millions, too many to spell each out. */
const spelt: string[] = [];

/** Hits are matched first; then each other letter, from the left, takes a copy of itself if one is left. */
function markLetters(secret: Code, guess: Code): string {
  const { length } = secret;
  let taken = 0;
  for (let place = 0; place < length; place++)
    taken |= Number(secret[place] === guess[place]) << place;
  const hits = taken;
  let digits = 1;
  for (let place = 0; place < length; place++) {
    let digit = hits & (1 << place) ? 2 : 0;
    for (let other = 0; digit === 0 && other < length; other++) {
      if (secret[other] !== guess[place] || taken & (1 << other)) continue;
      taken |= 1 << other;
      digit = 1;
    }
    digits = 3 * digits + digit;
  }
  return (spelt[digits] ??= digits
    .toString(3)
    .slice(1)
    .replace(/./g, (digit) => '-YG'.charAt(Number(digit))));
}
