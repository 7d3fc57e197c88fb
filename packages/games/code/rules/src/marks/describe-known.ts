import { series } from '@paddock/engine';
import type { Clue } from '../code.ts';
import type { GuessingRules } from '../feedback.ts';
import { nameCopies } from '../wording.ts';
import { factsOf } from './facts.ts';

/**
 * What the marks say of a secret that may be in no list, as a sentence: `It reads S___I; it has H (not in
 * place 5); it has no A or C.` Nothing where the replies are not true marks, or say nothing.
 */
export function describeKnown(
  { space, feedback }: GuessingRules,
  clues: readonly Clue[],
): string | undefined {
  if (!feedback.usesMarkPlaces || feedback.possibleReplies) return undefined;
  const facts = factsOf(space, clues).map((known, at) => ({
    ...known,
    symbol: space.symbols[at]!,
  }));
  const placed = Array.from({ length: space.length }, (_, place) =>
    facts.find(({ at }) => at.has(place)),
  );
  const pattern = placed.map((known) => known?.symbol ?? '_').join('');
  const unplaced = facts
    .filter(({ least, at }) => least > at.size)
    .map(({ symbol, least, notAt }) => {
      const places = [...placed.keys()]
        .filter((place) => notAt.has(place))
        .map((place) => place + 1);
      return `${nameCopies(symbol, least)} (not in place ${series(places, 'or')})`;
    });
  const absent = facts.filter(({ most }) => most === 0).map(({ symbol }) => symbol);
  const parts = [
    placed.some(Boolean) && `reads ${pattern}`,
    unplaced.length > 0 && `has ${series(unplaced)}`,
    absent.length > 0 && `has no ${series(absent, 'or')}`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `It ${parts.join('; it ')}.` : undefined;
}
