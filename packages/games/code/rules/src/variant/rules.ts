import { refuse, type Rules } from '@paddock/engine';
import { CODE_RULES } from '../common-rules.ts';
import type { CodeGame } from '../game.ts';
import { markPlaces } from '../marks/mark-places.ts';
import { MARK_NOTATION } from '../marks/notation.ts';
import { setUpGame } from '../set-up.ts';
import type { Piece } from '../symbols.ts';
import type { Reply, Variant } from './variant.ts';

/** Makes a whole code game, with the usual options, from the way that it replies. */
export function codeRules<R extends Reply>(variant: Variant<R>): Rules<Piece, CodeGame>;
/** With `markPlaces` as the reply, its notation need not be given. */
export function codeRules(variant: Omit<Variant<string>, 'describe'>): Rules<Piece, CodeGame>;
export function codeRules(given: Omit<Variant, 'describe'>): Rules<Piece, CodeGame> {
  const variant = (given.reply === markPlaces ? { ...MARK_NOTATION, ...given } : given) as Variant;
  for (const method of ['reply', 'describe'] as const) {
    if (typeof variant[method] !== 'function')
      throw new TypeError(`codeRules needs a ${method} function.`);
  }
  const own = variant.options ?? [];
  const clash = own.find(({ key }) => CODE_RULES.options.some((usual) => usual.key === key));
  if (clash)
    throw new TypeError(`Every code game has the option ${clash.key}; choose another key.`);
  return {
    ...CODE_RULES,
    id: variant.id,
    description: variant.description,
    options: [...CODE_RULES.options, ...own],
    async setUp(pieces, options) {
      // Imported late, to keep them out of a page's first load.
      const [{ VariantFeedback }, { refuseLegend }] = await Promise.all([
        import('./feedback.ts'),
        import('./refuse-legend.ts'),
      ]);
      const fault = refuseLegend(variant);
      if (fault) return refuse(`The legend of ${variant.id} ${fault}.`);
      return setUpGame(
        variant,
        pieces,
        options,
        (space, settled) => new VariantFeedback(variant, space, settled),
      );
    },
  };
}
