import type { Random } from '@paddock/engine';
import type { Clue, Code } from '../code.ts';
import type { Feedback, Puzzle } from '../feedback.ts';
import { Budget } from './budget.ts';

/** Enough to settle any game that can be listed, and a fraction of a second on one that cannot. */
export const STEPS_FOR_A_VERDICT = 4_000_000;

export type Verdict =
  | { readonly kind: 'fits'; readonly code: Code }
  | { readonly kind: 'contradiction' }
  | { readonly kind: 'undecided' };

/** The first clue that rules `code` out as the secret, or -1 if none does. */
export function firstMisfit(feedback: Feedback, clues: readonly Clue[], code: Code): number {
  return clues.findIndex(({ guess, reply }) => feedback.reply(code, guess) !== reply);
}

/** The codes that could be the secret, in no fixed order: all of them, unless the budget runs out. */
export function* fittingCodes(
  { space, feedback }: Puzzle,
  clues: readonly Clue[],
  budget: Budget,
  random?: Random,
): Generator<Code> {
  if (feedback.search) return yield* feedback.search(space, clues, budget, random);
  const { secrets } = space;
  const first = random ? random.below(Math.min(secrets.size, 2 ** 32)) : 0;
  for (let tried = 0; tried < secrets.size && budget.spend(space.length); tried++) {
    const code = secrets.at((first + tried) % secrets.size);
    if (firstMisfit(feedback, clues, code) < 0) yield code;
  }
}

/** Whether any secret fits the clues. */
export function judgeClues(
  puzzle: Puzzle,
  clues: readonly Clue[],
  random?: Random,
  budget: Budget = new Budget(STEPS_FOR_A_VERDICT),
): Verdict {
  const [code] = fittingCodes(puzzle, clues, budget, random);
  if (code) return { kind: 'fits', code };
  return { kind: budget.isSpent ? 'undecided' : 'contradiction' };
}

/**
 * Narrows clues that contradict each other to a set from which none can be left out.
 * @returns their places among `clues`
 */
export function findConflict(puzzle: Puzzle, clues: readonly Clue[]): number[] {
  const conflicts = (places: readonly number[]): boolean =>
    judgeClues(
      puzzle,
      places.map((place) => clues[place]!),
    ).kind === 'contradiction';

  // A reply that can never occur is the plainest explanation, wherever it stands.
  const impossible = clues.findIndex((_, place) => conflicts([place]));
  if (impossible >= 0) return [impossible];

  // The shortest run of clues that conflicts needs its last one. Keep that, and look before it.
  const needed: number[] = [];
  for (let candidates = clues.length; candidates > 0 && !conflicts(needed);) {
    let [tooFew, enough] = [0, candidates];
    while (enough - tooFew > 1) {
      const middle = (tooFew + enough) >> 1;
      if (conflicts([...Array(middle).keys(), ...needed])) enough = middle;
      else tooFew = middle;
    }
    candidates = enough - 1;
    needed.unshift(candidates);
  }
  return needed;
}
