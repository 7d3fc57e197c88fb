import type { Random } from '@paddock/engine';
import type { CodeSpace } from '../code-space.ts';
import type { Clue, Code } from '../code.ts';
import { fitsClue, type Feedback, type GuessingRules } from '../feedback.ts';
import { canSearchByMarks, searchByMarks } from '../marks/search.ts';
import { Budget } from './budget.ts';

/** Enough to settle any game that can be listed, and a fraction of a second on one that cannot. */
export const STEPS_FOR_A_VERDICT = 4_000_000;

export type Verdict =
  | { readonly kind: 'fits'; readonly code: Code }
  | { readonly kind: 'contradiction' }
  | { readonly kind: 'undecided' };

/** The first clue that rules `code` out as the secret, or -1 if none does. */
export function firstMisfit(feedback: Feedback, clues: readonly Clue[], code: Code): number {
  return clues.findIndex((clue) => !fitsClue(feedback, clue, code));
}

/**
 * The codes that could be the secret, in no fixed order: all of them, unless the budget runs out.
 * @param among the computer's secrets, unless this is given
 */
export function* fittingCodes(
  { space, feedback }: GuessingRules,
  clues: readonly Clue[],
  budget: Budget,
  random?: Random,
  among: CodeSpace = space.secrets,
): Generator<Code> {
  if (feedback.search) return yield* feedback.search(space, clues, budget, random);
  if (!among.isListed && canSearchByMarks(space, feedback))
    return yield* searchByMarks(among, feedback, clues, budget, random);
  const first = random ? random.below(Math.min(among.size, 2 ** 32)) : 0;
  for (let tried = 0; tried < among.size && budget.spend(space.length); tried++) {
    const code = among.at((first + tried) % among.size);
    if (firstMisfit(feedback, clues, code) < 0) yield code;
  }
}

/** Whether any secret that a person may hold fits the clues. One of the computer's is preferred. */
export function judgeClues(
  rules: GuessingRules,
  clues: readonly Clue[],
  random?: Random,
  budget: Budget = new Budget(STEPS_FOR_A_VERDICT),
): Verdict {
  for (const among of new Set([rules.space.secrets, rules.space.held])) {
    const [code] = fittingCodes(rules, clues, budget, random, among);
    if (code) return { kind: 'fits', code };
  }
  return { kind: budget.isSpent ? 'undecided' : 'contradiction' };
}

/** Whether no string of the symbols fits, listed or not. If one may, the gap is in our list. */
export function contradictEachOther(rules: GuessingRules, clues: readonly Clue[]): boolean {
  const { feedback } = rules;
  const strings = rules.space.anyLetters;
  // Trying the strings in turn proves nothing unless the budget reaches the last of them.
  const canDecide =
    feedback.search !== undefined ||
    canSearchByMarks(strings, feedback) ||
    strings.size * strings.length <= STEPS_FOR_A_VERDICT;
  return canDecide && judgeClues(withAnyLetters(rules), clues).kind === 'contradiction';
}

function withAnyLetters({ space, feedback, hard }: GuessingRules): GuessingRules {
  return { space: space.anyLetters, feedback, hard };
}

/**
 * Narrows clues that no secret fits to a set from which none can be left out. Clues that
 * contradict each other come before those that only no listed code fits.
 * @returns their places among `clues`
 */
export function findConflict(rules: GuessingRules, clues: readonly Clue[]): number[] {
  const hasLists = rules.space.anyLetters !== rules.space;
  const judged = hasLists && contradictEachOther(rules, clues) ? withAnyLetters(rules) : rules;
  const conflicts = (places: readonly number[]): boolean =>
    judgeClues(
      judged,
      places.map((place) => clues[place]!),
    ).kind === 'contradiction';

  // A reply that can never occur is the simplest explanation, so each is checked alone first.
  // Usually some secret fits all clues but the last, and then only the last needs that check.
  const cleared = judgeClues(judged, clues.slice(0, -1)).kind === 'fits' ? clues.length - 1 : 0;
  const impossible = clues.findIndex((_, place) => place >= cleared && conflicts([place]));
  if (impossible >= 0) return [impossible];

  // The last clue of the shortest conflicting prefix is part of the conflict. Keep it, and repeat
  // on the clues before it.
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
