import { seededRandom, type Random } from '@paddock/engine';
import { matchesOf, searchByConstraints } from '../bulls-and-cows/constraints.ts';
import { BullsAndCows } from '../bulls-and-cows/feedback.ts';
import { score } from '../bulls-and-cows/score.ts';
import type { Clue, Code } from '../code.ts';
import { fitsClue, type GuessingRules } from '../feedback.ts';
import { keepsHints } from '../refuse-guess.ts';
import { Budget } from './budget.ts';
import { firstMisfit } from './fitting.ts';

/** A few seconds at the worst. It is bounded because it runs on the thread that keeps the deadlines. */
const STEPS_A_SEARCH = 20_000_000;
/** A search that is stuck does better to start afresh than to go on. */
const FRESH_STARTS = 3;
/** The cost of trying one code, so a search can try ten million. */
const STEPS_A_CODE = 2;
/** Hill climbing restarts after this many tries, as it is probably stuck at a local maximum. */
const TRIES_A_CLIMB = 2000;
const PAIRS_CHECKED = 200;

/**
 * The guesses that `hard` or `keepHints` allows. A variant's come in the alphabet's order, as far as they can.
 * @returns whether that was all of them
 */
export function* listHardGuesses(
  rules: GuessingRules,
  clues: readonly Clue[],
): Generator<Code, boolean> {
  // `refuseGuess` would word a sentence for each of millions of codes.
  const isLegal = (code: Code): boolean =>
    rules.hard ? isAllowed(rules, clues, code) : keepsHints(rules, clues, code);
  const listed = new Set<string>();
  for (const search of searchesFor(rules, clues)) {
    const budget = new Budget(STEPS_A_SEARCH);
    for (const code of search(budget)) {
      if (!isLegal(code) || listed.has(code.join())) continue;
      listed.add(code.join());
      yield code;
    }
    if (!budget.isSpent) return true;
  }
  const one = listed.size === 0 && findFittingCode(rules, clues, seededRandom('hard guess'));
  if (one) yield one;
  return false;
}

/** The ways to list the guesses, each for when the one before has run out of steps. */
function searchesFor(
  rules: GuessingRules,
  clues: readonly Clue[],
): ((budget: Budget) => Iterable<Code>)[] {
  const { space, feedback } = rules;
  const quickest = (budget: Budget): Iterable<Code> =>
    feedback.search?.(space, clues, budget) ?? byScores(rules, clues, budget, undefined);
  if (feedback instanceof BullsAndCows) return [quickest];
  if (rules.hard && space.size * space.length > STEPS_A_SEARCH) {
    if (hasTrueScores(rules))
      return [(budget) => byScores(rules, clues, budget, 'in-order'), quickest];
    if (feedback.search) return [quickest];
  }
  return [(budget) => scan(rules, budget)];
}

/** A longer search than a verdict's, for a code that fits. It may still find none. */
export function findFittingCode(
  rules: GuessingRules,
  clues: readonly Clue[],
  random: Random,
): Code | undefined {
  const { space, feedback } = rules;
  const hasScores = feedback.search !== undefined || hasTrueScores(rules);
  const canScan = space.size * STEPS_A_CODE <= STEPS_A_SEARCH;
  for (let start = 0; start < FRESH_STARTS; start++) {
    const budget = new Budget(STEPS_A_SEARCH);
    const codes = hasScores
      ? (feedback.search?.(space, clues, budget, random) ?? byScores(rules, clues, budget, random))
      : canScan
        ? scan(rules, budget)
        : climb(rules, clues, budget, random);
    for (const code of codes) if (isAllowed(rules, clues, code)) return code;
  }
  return undefined;
}

function isAllowed(
  { space, feedback }: GuessingRules,
  clues: readonly Clue[],
  code: Code,
): boolean {
  return firstMisfit(feedback, clues, code) < 0 && space.check(code).ok;
}

function* scan({ space }: GuessingRules, budget: Budget): Generator<Code> {
  for (const code of space.codes()) {
    if (!budget.spend(STEPS_A_CODE)) return;
    yield code;
  }
}

/** The codes with the bulls and cows of each reply. A reply may tell more, so some may not fit. */
function byScores(
  { space, feedback }: GuessingRules,
  clues: readonly Clue[],
  budget: Budget,
  order: Random | 'in-order' | undefined,
): Iterable<Code> {
  const rows = clues.flatMap(({ guess, reply }) => {
    const { bulls, cows } = feedback.scoreOf(reply);
    return bulls === undefined ? [] : [{ guess, ...matchesOf(bulls, cows) }];
  });
  return searchByConstraints(space, rows, budget, order);
}

/**
 * Hill climbing, for any rules: changes one symbol at a time, and keeps a change that fits no fewer
 * clues.
 */
function* climb(
  { space, feedback }: GuessingRules,
  clues: readonly Clue[],
  budget: Budget,
  random: Random,
): Generator<Code> {
  let [code, fewest] = [space.pick(random), Infinity];
  for (let tried = 1; budget.spend(space.length * (clues.length + 1)); tried++) {
    if (tried % TRIES_A_CLIMB === 0) [code, fewest] = [space.pick(random), Infinity];
    const [place, symbol] = [random.below(space.length), random.below(space.symbols.length)];
    const changed = code.with(place, symbol);
    const next = space.check(changed).ok ? changed : space.pick(random);
    const misfits = clues.filter((clue) => !fitsClue(feedback, clue, next)).length;
    if (misfits <= fewest) [code, fewest] = [next, misfits];
    if (misfits === 0) yield next;
  }
}

/**
 * A variant's `score` need not be the real bulls and cows, so it is checked against those on a
 * sample.
 */
function hasTrueScores({ space, feedback }: GuessingRules): boolean {
  if (feedback.possibleReplies || space.isListed) return false;
  const random = seededRandom('scores');
  return Array.from({ length: PAIRS_CHECKED }).every(() => {
    const [secret, guess] = [space.pick(random), space.pick(random)];
    const [told, real] = [feedback.scoreOf(feedback.reply(secret, guess)), score(secret, guess)];
    return told.bulls === real.bulls && (told.cows ?? real.cows) === real.cows;
  });
}
