import { codeRules, markPlaces } from '@paddock/code-rules';
import type { Rules } from '@paddock/engine';
import { ENGLISH } from './english.ts';

const SIGNS = ['G', 'Y', '-'];

export const fibs: Rules = codeRules({
  id: 'fibs',
  description: 'Each letter is a hit, near or a miss, but exactly one mark of each reply is false',
  reply: markPlaces,
  possibleReplies: withOneFalseMark,
  mayPassForWin: (truth) => truth.replaceAll('G', '').length === 1,
  ...ENGLISH,
});

/** Paddock's maker never gives all hits as a lie, so a win is always true. */
function withOneFalseMark(truth: string): string[] {
  const win = 'G'.repeat(truth.length);
  const lies: string[] = [];
  for (let place = 0; place < truth.length; place++) {
    const [before, after] = [truth.slice(0, place), truth.slice(place + 1)];
    for (const sign of SIGNS) if (sign !== truth[place]) lies.push(before + sign + after);
  }
  return lies.filter((lie) => lie !== win);
}
