import { USUAL_MARKS, type Mark } from '../legend.ts';
import type { Variant } from '../variant/variant.ts';

/**
 * A reply has one of these signs for each symbol of the guess: green, yellow, or neither. Wordle's
 * high contrast has orange and blue for the first two, and Nerdle has purple for yellow.
 */
const SIGNS: Readonly<Record<string, { mark: Mark; typed: RegExp }>> = {
  G: { mark: 'exact', typed: /hit|[g2●🟩🟧]/giu },
  Y: { mark: 'near', typed: /near|[yp1○🟨🟪🟦]/giu },
  '-': { mark: 'miss', typed: /miss|[-._xb0·⬛⬜]/giu },
};

/** How the replies of `markPlaces` are read, typed and drawn. */
export const MARK_NOTATION: Pick<
  Variant<string>,
  'help' | 'win' | 'marks' | 'describe' | 'parse'
> = {
  help: 'G for a hit, Y for near and - for a miss, as in GY--G',
  win: (length) => 'G'.repeat(length),
  marks: (reply) => reply.split('').map((sign) => SIGNS[sign]!.mark),
  describe: (reply) =>
    reply
      .split('')
      .map((sign) => USUAL_MARKS.lookOf(SIGNS[sign]!.mark).label)
      .join(' '),
  parse(text, length) {
    const signs = Object.entries(SIGNS).reduce(
      (read, [sign, { typed }]) => read.replace(typed, sign),
      text,
    );
    const reply = signs.replace(/[\s,]|\ufe0f/g, '');
    return reply.length === length && /^[GY-]+$/.test(reply) ? reply : undefined;
  },
};
