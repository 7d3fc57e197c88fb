import type { Rules } from '@paddock/engine';
import { CODE_RULES } from '../common-rules.ts';
import type { CodeGame } from '../game.ts';
import { setUpGame } from '../set-up.ts';
import type { Piece } from '../symbols.ts';
import type { SpaceRules } from '../whole-space.ts';
import { BullsAndCows, ScoreFeedback } from './feedback.ts';

const id = 'bulls-and-cows';
const EITHER_CASE: SpaceRules = { id };
const CAPITALS: SpaceRules = { id, ignoreCase: false };

export const bullsAndCowsRules: Rules<Piece, CodeGame> = {
  ...CODE_RULES,
  id,
  description: 'A bull for each symbol in its right place, a cow for each in a wrong one',
  setUp(pieces, options) {
    // The default game alone refuses `abcd`.
    const isDefault = options.alphabet === 'a-f' && options.symbols === undefined;
    return setUpGame(isDefault ? CAPITALS : EITHER_CASE, pieces, options, (space) =>
      space.anyLetters === space ? new BullsAndCows(space.length) : new ScoreFeedback(space.length),
    );
  },
};
