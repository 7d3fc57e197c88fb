import { firstMisfit, type Clue, type Code, type Puzzle } from '@paddock/code-games';
import { InputError, SetupError } from '@paddock/engine';
import { appraise } from './appraisal.ts';
import { NO_SECRET } from './breaker.ts';
import type { Proof } from './exact/exact-search.ts';
import { UNCERTAINTY } from './measure.ts';
import { objectionTo } from './objection.ts';
import { pathOf, tooLargeToList } from './limits.ts';
import { splitterFor } from './splitter-for.ts';
import {
  type CodeNumber,
  positionAfter,
  startOf,
  type Position,
  type Splitter,
} from './splitter.ts';
import { findStrategy } from './strategies.ts';
import { SolverJobs } from './solver-jobs.ts';

/** The coach's view of one guess. */
export interface Remark extends Clue {
  /** The codes that fitted before the guess, and after its reply. */
  readonly before: number;
  readonly after: number;
  /** What the reply told, and what the guess could expect to be told. */
  readonly bits: number;
  readonly expectedBits: number;
  /** The optimal guess where `givenAway` is known, and otherwise the one that tells most. */
  readonly best: Code;
  /** From 0 to 1: the expected bits, against the most that any guess could expect. */
  readonly skill: number;
  /** The bits beyond those expected; below zero for bad luck. */
  readonly luck: number;
  /** The first earlier clue, from 0, that had ruled the guess out as the secret. */
  readonly contradicts: number | null;
  /** The guesses that it adds to the game on average, against optimal play; `null` if that is out of reach. */
  readonly givenAway: number | null;
}

/** Optimal play is worked out from this many secrets down, for as long as the time lasts. */
const MOST_SECRETS_PROVED = { kernel: 1300, plain: 60 };
const PROVING_MS = 10_000;
/** A win saves the guess that would have named the code. At this rate a won coin toss is one bit. */
const BITS_A_GUESS = 2;

export function review(puzzle: Puzzle, clues: readonly Clue[]): Remark[] {
  const objection = tooLargeToList(puzzle, 'guess', 'a review');
  if (objection !== undefined) throw new SetupError(objection);
  const splitter = splitterFor(puzzle);
  const positions = [startOf(puzzle)];
  for (const clue of clues) positions.push(positionAfter(splitter, [clue], positions.at(-1)));
  if (positions.at(-1)!.secrets.length === 0) throw new InputError(NO_SECRET);

  const jobs = objectionTo(puzzle, findStrategy('optimal')) ? undefined : new SolverJobs(splitter);
  const deadline = Date.now() + PROVING_MS;
  const mostProved = MOST_SECRETS_PROVED[pathOf(puzzle)];
  const prove = (position: Position): Proof | undefined =>
    position.secrets.length <= mostProved ? jobs?.prove(position, { deadline }) : undefined;

  const remark = (row: number): Remark => {
    const [clue, position] = [clues[row]!, positions[row]!];
    const [before, after] = [position.secrets.length, positions[row + 1]!.secrets.length];
    const guess = puzzle.space.numberOf(clue.guess);
    const played = appraise(splitter, position, guess);
    const sharpest = splitter.rank(position, UNCERTAINTY, { keep: 1 })[0]!.guess;
    const optimum = againstOptimal(splitter, position, guess, prove);
    const bits = Math.log2(before / after);
    const misfit = played.isPossible ? -1 : firstMisfit(puzzle.feedback, clues, clue.guess);
    return {
      ...clue,
      before,
      after,
      bits,
      expectedBits: played.bits,
      best: puzzle.space.at(optimum?.guess ?? sharpest),
      skill:
        before > 1
          ? Math.min(1, played.bits / appraise(splitter, position, sharpest).bits)
          : Number(played.isPossible),
      luck:
        bits -
        played.bits +
        (clue.reply === puzzle.feedback.win ? BITS_A_GUESS * (1 - 1 / before) : 0),
      contradicts: misfit < 0 ? null : misfit,
      givenAway: optimum?.givenAway ?? null,
    };
  };
  // The last rows are the quickest to prove, so they go first.
  return [...clues.keys()].toReversed().map(remark).toReversed();
}

function againstOptimal(
  splitter: Splitter,
  position: Position,
  guess: CodeNumber,
  prove: (position: Position) => Proof | undefined,
): { guess: CodeNumber; givenAway: number } | undefined {
  const best = prove(position);
  if (typeof best !== 'object') return undefined;
  let total = position.secrets.length;
  for (const part of splitter.split(position, guess)) {
    const proof = prove(part);
    if (typeof proof !== 'object') return undefined;
    total += proof.total;
  }
  return {
    guess: total === best.total ? guess : best.guess,
    givenAway: (total - best.total) / best.secrets,
  };
}
