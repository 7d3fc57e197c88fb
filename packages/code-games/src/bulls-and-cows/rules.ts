import { ok, type Rules } from '@paddock/engine';
import { CODE_RULES, gameFor, spaceFor } from '../common-rules.ts';
import type { CodeGame } from '../game.ts';
import type { Piece } from '../symbols.ts';
import { BullsAndCows } from './feedback.ts';

export const bullsAndCowsRules: Rules<Piece, CodeGame> = {
  ...CODE_RULES,
  id: 'bulls-and-cows',
  description: 'A bull for each symbol in its right place, a cow for each in a wrong one',
  setUp(pieces, options) {
    const space = spaceFor(pieces, options);
    return space.ok
      ? ok(gameFor(space.value, new BullsAndCows(space.value.length), options))
      : space;
  },
};
