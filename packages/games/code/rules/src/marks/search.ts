import type { Random } from '@paddock/engine';
import type { CodeSpace } from '../code-space.ts';
import type { Clue, Code } from '../code.ts';
import type { Feedback } from '../feedback.ts';
import type { Budget } from '../search/budget.ts';
import { TallySearch, type Claim, type Tally } from '../search/tally-search.ts';
import { factsOf } from './facts.ts';
import { markPlaces } from './mark-places.ts';
import { chooseTruths } from './true-rows.ts';

/**
 * Where replies may lie, all 3^length markings are tried as the truth, so the length is limited.
 */
const LONGEST_WITH_LIES = 8;

export function canSearchByMarks({ length }: CodeSpace, feedback: Feedback): boolean {
  return (
    Boolean(feedback.usesMarkPlaces) && (!feedback.possibleReplies || length <= LONGEST_WITH_LIES)
  );
}

/** Finds the strings that fit replies of `markPlaces`, without listing them. */
export function* searchByMarks(
  space: CodeSpace,
  feedback: Feedback,
  clues: readonly Clue[],
  budget: Budget,
  random?: Random,
): Generator<Code> {
  if (!feedback.possibleReplies) return yield* searchByTruths(space, clues, budget, random);
  const rows = clues.map(({ guess, reply }) => ({ guess, truths: feedback.truthsBehind!(reply) }));
  for (const truths of chooseTruths(space, rows, budget))
    yield* searchByTruths(space, truths, budget, random);
}

function* searchByTruths(
  space: CodeSpace,
  clues: readonly Clue[],
  budget: Budget,
  random?: Random,
): Generator<Code> {
  const { length } = space;
  const symbols = [...space.symbols.keys()];
  const places = [...Array(length).keys()];
  const standsAt = (symbol: number, place: number): Claim => 2 * (symbol * length + place);
  const facts = factsOf(space, clues);
  if (facts.reduce((sum, { least }) => sum + least, 0) > length) return;

  const bySymbol = facts.flatMap(({ at, notAt, least, most }, symbol): Tally[] => {
    const claims = (where: Iterable<number>): Claim[] =>
      Array.from(where, (place) => standsAt(symbol, place));
    return [
      { claims: claims(at), least: at.size, most: at.size },
      { claims: claims(notAt), least: 0, most: 0 },
      { claims: claims(places), least, most },
    ];
  });
  const byPlace = places.map((place): Tally => ({
    claims: symbols.map((symbol) => standsAt(symbol, place)),
    least: 1,
    most: 1,
  }));
  const search = new TallySearch(
    standsAt(symbols.length, 0),
    [bySymbol, byPlace],
    [],
    budget,
    random,
  );
  for (const _ of search.solutions()) {
    const code = places.map((place) =>
      symbols.find((symbol) => search.holds(standsAt(symbol, place)))!,
    );
    // All solutions get the same marks, so if one fails, all do. That happens when a row marks a
    // copy of a symbol as a miss and a later copy as near, which `markPlaces` never does.
    if (clues.some(({ guess, reply }) => markPlaces(code, guess) !== reply)) return;
    yield code;
  }
}
