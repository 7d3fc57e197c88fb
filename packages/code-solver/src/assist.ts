import { explainProbe, findConflict, type Clue, type Code, type Puzzle } from '@paddock/code-games';
import { seededRandom, SetupError, type Role } from '@paddock/engine';
import { appraise, appraiseSizes, type Appraisal } from './appraisal.ts';
import { ListingBreaker, SamplingBreaker } from './breaker.ts';
import { partOfTime } from './deadline.ts';
import { mirrorTest } from './exact/mirrors.ts';
import { objectionTo } from './objection.ts';
import { isSampled } from './limits.ts';
import { splitterFor } from './splitter-for.ts';
import { splitSample } from './sampling/sample-splitter.ts';
import { sampleCodes } from './sampling/code-sample.ts';
import { positionAfter } from './splitter.ts';
import { AskedRole } from './asked-role.ts';
import { strategyOf } from './roles.ts';
import { deadlineFor, type Strategy } from './strategy.ts';
import { rankBy } from './timed-ranking.ts';
import { isTrivial } from './tree.ts';

export interface AssistSettings {
  /** The id of one of the solver's own, `knuth` by default; or any role that breaks codes. */
  readonly strategy?: string | Role | undefined;
  readonly thinkMs?: number | undefined;
  /** For the sample, on a game too large to list. */
  readonly seed?: string | undefined;
}

export type Advice =
  | {
      readonly kind: 'guess';
      /** How many codes fit the clues; `null` if they could not be counted. */
      readonly remaining: number | null;
      /** The first few of them. */
      readonly examples: readonly Code[];
      /** The strategy's guess, and then the next best that are no mirror image of another. */
      readonly choices: readonly [Appraisal, ...Appraisal[]];
      /** If the guess was chosen and appraised on a sample of the codes that fit, its size. */
      readonly sampled: number | null;
    }
  /** The places of clues that no secret fits, and none of which can be left out. */
  | { readonly kind: 'conflict'; readonly rows: readonly number[] }
  /** The search gave up before it found whether any secret fits. */
  | { readonly kind: 'undecided' };

const EXAMPLES = 12;
const CHOICES = 5;
/** Early in a game, most of the best guesses are mirror images of a few. */
const RANKED = 500;

/** Advice for a game that is being played elsewhere. */
export async function assist(
  puzzle: Puzzle,
  clues: readonly Clue[],
  settings: AssistSettings = {},
): Promise<Advice> {
  const strategy = strategyOf(settings.strategy);
  if (!strategy) return byAsking(puzzle, clues, settings.strategy as Role, settings);
  const objection = objectionTo(puzzle, strategy);
  if (objection !== undefined) throw new SetupError(objection);
  const deadline = deadlineFor(strategy, settings.thinkMs);
  const advice = isSampled(puzzle)
    ? bySampling(puzzle, clues, strategy, deadline, settings)
    : await byListing(puzzle, clues, strategy, deadline);
  return advice ?? { kind: 'conflict', rows: findConflict(puzzle, clues) };
}

async function byAsking(
  puzzle: Puzzle,
  clues: readonly Clue[],
  role: Role,
  settings: AssistSettings,
): Promise<Advice> {
  const asked = new AskedRole(role, puzzle, settings);
  try {
    const advice = await assist(puzzle, clues, { strategy: 'consistent' });
    if (advice.kind !== 'guess' || clues.at(-1)?.reply === puzzle.feedback.win) return advice;
    const guess = await asked.guess(clues);
    const { sample } = sampleCodes(puzzle, clues, seededRandom('assist'), Infinity);
    const isPossible = explainProbe(puzzle, clues, guess) === undefined;
    const choice = appraiseSizes(guess, isPossible, splitSample(puzzle, sample)(guess));
    const sampled = sample.length === advice.remaining ? null : sample.length;
    return { ...advice, choices: [choice], sampled };
  } finally {
    await asked.close();
  }
}

async function byListing(
  puzzle: Puzzle,
  clues: readonly Clue[],
  strategy: Strategy,
  deadline: number,
): Promise<Advice | undefined> {
  const splitter = splitterFor(puzzle, strategy);
  const position = positionAfter(splitter, clues);
  const { secrets } = position;
  if (secrets.length === 0) return undefined;

  const measure = isTrivial(position) ? undefined : strategy.measure;
  // The other choices are ranked first, as the search takes all the time that it is left.
  const ranked = measure && rankBy(partOfTime(deadline, 0.3), splitter, measure, position, RANKED);
  const chosen = await new ListingBreaker(splitter, strategy).choose(position, deadline);
  const isMirrored = mirrorTest(puzzle, position.played);
  const others = (ranked?.guesses ?? secrets.slice(0, CHOICES))
    .filter((guess) => guess !== chosen && !isMirrored(guess))
    .slice(0, CHOICES - 1)
    .map((guess) => appraise(splitter, position, guess))
    .filter(({ replies }) => replies > 1);
  return {
    kind: 'guess',
    remaining: secrets.length,
    examples: secrets.slice(0, EXAMPLES).map((secret) => puzzle.space.at(secret)),
    choices: [appraise(splitter, position, chosen), ...others],
    sampled: null,
  };
}

function bySampling(
  puzzle: Puzzle,
  clues: readonly Clue[],
  strategy: Strategy,
  deadline: number,
  { seed = 'assist' }: AssistSettings,
): Advice | undefined {
  const random = seededRandom(seed);
  const found = sampleCodes(puzzle, clues, random, partOfTime(deadline, 0.6));
  const { sample, count } = found;
  if (count === 0) return undefined;
  if (sample.length === 0) return { kind: 'undecided' };

  const guess = new SamplingBreaker(puzzle, strategy, random).choose(clues, found, deadline);
  const isPossible = explainProbe(puzzle, clues, guess) === undefined;
  const different = new Map(sample.map((code) => [code.join(), code]));
  return {
    kind: 'guess',
    remaining: count !== undefined && Number.isSafeInteger(count) ? count : null,
    examples: [...different.values()].slice(0, EXAMPLES),
    choices: [appraiseSizes(guess, isPossible, splitSample(puzzle, sample)(guess))],
    sampled: sample.length === count ? null : sample.length,
  };
}
