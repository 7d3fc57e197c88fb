import { refuse, type Options, type Result } from '@paddock/engine';
import type { CodeGame } from '../game.ts';
import { markPlaces } from '../marks/mark-places.ts';
import { MARK_NOTATION } from '../marks/notation.ts';
import { setUpGame } from '../set-up.ts';
import type { Piece } from '../symbols.ts';
import { VariantFeedback } from './feedback.ts';
import { refuseLegend } from './refuse-legend.ts';
import type { Variant } from './variant.ts';

/** @param given lacks `describe` only if its reply is `markPlaces`, which brings its own notation */
export async function setUpVariant(
  given: Omit<Variant, 'describe'>,
  pieces: readonly Piece[],
  options: Options,
): Promise<Result<CodeGame>> {
  const variant = (given.reply === markPlaces ? { ...MARK_NOTATION, ...given } : given) as Variant;
  const fault = refuseLegend(variant);
  if (fault) return refuse(`The legend of ${variant.id} ${fault}.`);
  // The codes are cached by the identity of `given`.
  return setUpGame(
    given,
    pieces,
    options,
    (space, settled) => new VariantFeedback(variant, space, settled),
  );
}
