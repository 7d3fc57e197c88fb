import { codeRules, markPlaces } from '@paddock/code-games';
import type { Rules } from '@paddock/engine';
import { ENGLISH } from './english.ts';

const SIGNS = ['G', 'Y', '-'];

export const fibs: Rules = codeRules({
  id: 'fibs',
  description: 'Each letter is a hit, near or a miss, but exactly one mark of each reply is false',
  reply: markPlaces,
  possibleReplies: withOneFalseMark,
  ...ENGLISH,
});

/** No lie is all hits, so that a win is always true. */
function withOneFalseMark(truth: string): string[] {
  const signs = truth.split('');
  return signs
    .flatMap((own, place) =>
      SIGNS.filter((sign) => sign !== own).map((sign) => signs.with(place, sign).join('')),
    )
    .filter((reply) => /[^G]/.test(reply));
}
