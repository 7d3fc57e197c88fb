import { pathOf } from './limits.ts';
import { UNCERTAINTY, type Measure } from './measure.ts';
import { unpackTree } from './packed-tree.ts';
import type { CodeNumber, SearchPosition, Splitter } from './splitter.ts';
import { measureOn, pickGuess, type Strategy } from './strategy.ts';
import { isTrivial, type Tree } from './tree.ts';

/** Pairs of a secret and a guess that even a slow machine ranks in a millisecond. */
const PAIRS_A_MS = { kernel: 200_000, marks: 100_000, rules: 500, plain: 500 };
/**
 * A ranking on fewer secrets is little better than chance, so this many are used even when late.
 */
const FEWEST_SECRETS = { kernel: 128, marks: 128, rules: 16, plain: 16 };
const GROWTH = 3;
/** Building a whole tree takes about as long as this many rankings of its root. */
const LEVELS = 4;

export interface TimedRanking {
  /** The best first. */
  readonly guesses: readonly CodeNumber[];
  /** The ranking is the one that the strategy would give with unlimited time. */
  readonly isExact: boolean;
}

/**
 * Ranks guesses within a deadline. A ranking cannot be interrupted, so if a full one might be late,
 * this ranks on ever larger samples of the secrets, while the last one's time shows that the next
 * will fit.
 */
export function rankBy(
  deadline: number,
  splitter: Splitter,
  strategy: Strategy,
  position: SearchPosition,
  keep: number,
): TimedRanking {
  const { rules } = splitter;
  const { secrets, played } = position;
  const rank = (of: SearchPosition, measure: Measure): CodeNumber[] =>
    splitter.rank(of, measure, { keep }).map(({ guess }) => guess);

  const path = pathOf(rules, strategy);
  const affordable = ((deadline - Date.now()) * PAIRS_A_MS[path]) / rules.space.size;
  let guesses: CodeNumber[] | undefined;
  for (
    let size = Math.max(FEWEST_SECRETS[path], affordable);
    size < secrets.length;
    size *= GROWTH
  ) {
    const began = Date.now();
    guesses = rank({ secrets: spread(secrets, Math.floor(size)), played }, UNCERTAINTY);
    if (Date.now() + GROWTH * (Date.now() - began) >= deadline) return { guesses, isExact: false };
  }
  if (splitter.prepare(deadline))
    return { guesses: rank(position, measureOn(strategy, splitter)!), isExact: true };
  return { guesses: guesses ?? rank(position, UNCERTAINTY), isExact: false };
}

/** A strategy's guess, or the best that can be found by the deadline. */
export function pickBy(
  deadline: number,
  strategy: Strategy,
  splitter: Splitter,
  position: SearchPosition,
): { readonly guess: CodeNumber; readonly isExact: boolean } {
  if (deadline === Infinity || !strategy.measure)
    return { guess: pickGuess(strategy, splitter, position), isExact: true };
  const { guesses, isExact } = rankBy(deadline, splitter, strategy, position, 1);
  return { guess: guesses[0]!, isExact };
}

/**
 * The greedy tree in one kernel call; undefined if the splitter has no `grow`, or it might be late.
 */
export function growAtOnce(
  splitter: Splitter,
  position: SearchPosition,
  measure: Measure,
  deadline: number,
): Tree | undefined {
  const pairs = position.secrets.length * splitter.rules.space.size;
  const isInTime = Date.now() + (LEVELS * pairs) / PAIRS_A_MS.kernel <= deadline;
  if (!splitter.grow || !isInTime || isTrivial(position)) return undefined;
  return unpackTree(splitter.grow(position, measure));
}

/**
 * A stratified sample: one secret from each of `size` equal ranges. The offset within a range
 * varies, or the codes might all end in the same symbols.
 */
function spread(secrets: readonly CodeNumber[], size: number): CodeNumber[] {
  const stretch = secrets.length / size;
  return Array.from({ length: size }, (_, nth) => {
    const [start, end] = [Math.floor(nth * stretch), Math.floor((nth + 1) * stretch)];
    return secrets[start + Math.floor(((nth * Math.SQRT2) % 1) * (end - start))]!;
  });
}
