import {
  Budget,
  firstMisfit,
  fittingCodes,
  type Clue,
  type Code,
  type CodeSpace,
  type GuessingRules,
} from '@paddock/code-rules';
import type { Random } from '@paddock/engine';
import { partOfTime } from '../deadline.ts';

/** The codes that fit some clues, as far as they could be found. */
export interface CodeSample {
  /** All of them, or a fair sample. There are none only if the clues conflict or the search gave up. */
  readonly sample: readonly Code[];
  /** How many there are, if they were all found. */
  readonly count: number | undefined;
  /** Every one of them, if the search came to its end. */
  readonly all?: readonly Code[];
}

const SAMPLE_SIZE = 2000;

/** A smaller sample cannot rank guesses, so this many are taken even past the deadline. */
const SMALLEST_SAMPLE = 100;

/**
 * The search's budget of steps: `one` until it finds a second code, and `many` from then on. Rules
 * that search place by place (`searchesPlaces`) make good use of a larger budget.
 */
const STEPS_TO_COUNT = {
  places: { many: 5_000_000, one: 60_000_000 },
  other: { many: 2_000_000, one: 2_000_000 },
};
const MOST_COUNTED = 10_000;
const STEPS_FOR_STARTS = 2_000_000;
const MOST_STARTS = 100;
/** The steps that a random walk attempts between one sampled code and the next. */
const STRIDE = 100;

/**
 * Counts the codes that fit if that is quick, and otherwise samples them. The deadline applies only
 * once a code has been found.
 */
export function sampleCodes(
  rules: GuessingRules,
  clues: readonly Clue[],
  random: Random,
  deadline: number,
  patience: number = 1,
): CodeSample {
  if (clues.length === 0) {
    return {
      sample: Array.from({ length: SAMPLE_SIZE }, () => rules.space.secrets.pick(random)),
      count: rules.space.secrets.size,
    };
  }
  const { searchesPlaces } = rules.feedback;
  const effort = STEPS_TO_COUNT[searchesPlaces ? 'places' : 'other'];
  const budget = new Budget(effort.one * patience);
  const found: Code[] = [];
  const countingDeadline = partOfTime(deadline, 0.5);
  let isCutShort = false;
  for (const code of fittingCodes(rules, clues, budget, searchesPlaces ? undefined : random)) {
    if (found.push(code) === 2) budget.limitTo(effort.many * patience);
    isCutShort = found.length > MOST_COUNTED || Date.now() > countingDeadline;
    if (isCutShort) break;
  }
  if (!budget.isSpent && !isCutShort)
    return { sample: thin(found, SAMPLE_SIZE, random), count: found.length, all: found };

  const scattered = scatteredCodes(rules, clues, random, partOfTime(deadline, 0.5));
  // Where few codes fit, fresh searches find fewer of them than the long one did.
  const spare = searchesPlaces
    ? thin(found, MOST_STARTS - scattered.length, random)
    : found.slice(0, 1);
  const starts = [...spare, ...scattered];
  const steps = Math.floor(SAMPLE_SIZE / starts.length);
  const sample: Code[] = [];
  for (const start of starts) {
    for (const code of walk(rules, clues, start, steps, random)) {
      if (sample.push(code) >= SMALLEST_SAMPLE && Date.now() > deadline)
        return { sample, count: undefined };
    }
  }
  return { sample, count: undefined };
}

/**
 * A random neighbour: one symbol changed, or two swapped. The move is as likely as its reverse, so
 * a walk has no bias.
 */
export function neighbour(
  { length, symbols, repeats }: CodeSpace,
  code: Code,
  random: Random,
): Code {
  const next = [...code];
  const place = random.below(length);
  const choice = random.below(2 * symbols.length * length);
  const symbol = choice % symbols.length;
  const isSwap = choice >= symbols.length * length;
  const other = isSwap ? choice % length : repeats ? -1 : code.indexOf(symbol);
  next[place] = other < 0 ? symbol : code[other]!;
  if (other >= 0) next[other] = code[place]!;
  return next;
}

/**
 * Starting points for the walks. Each comes from a fresh search, as one search yields similar
 * codes.
 */
function scatteredCodes(
  rules: GuessingRules,
  clues: readonly Clue[],
  random: Random,
  deadline: number,
): Code[] {
  const budget = new Budget(STEPS_FOR_STARTS);
  const codes: Code[] = [];
  while (codes.length < MOST_STARTS && Date.now() <= deadline) {
    const [code] = fittingCodes(rules, clues, budget, random);
    if (!code) break;
    codes.push(code);
  }
  return codes;
}

/** A random walk among the codes that fit, which removes the search's bias towards some of them. */
function* walk(
  { space, feedback }: GuessingRules,
  clues: readonly Clue[],
  start: Code,
  steps: number,
  random: Random,
): Generator<Code> {
  let code = start;
  for (let step = 0; step < steps; step++) {
    for (let tries = 0; tries < STRIDE; tries++) {
      const next = neighbour(space, code, random);
      if (firstMisfit(feedback, clues, next) < 0 && space.secrets.check(next).ok) code = next;
    }
    yield code;
  }
}

function thin(codes: readonly Code[], size: number, random: Random): readonly Code[] {
  return codes.length <= size ? codes : Array.from({ length: size }, () => random.pick(codes));
}
