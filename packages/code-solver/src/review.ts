import { firstMisfit, joinReplies, type Clue, type Code, type Puzzle } from '@paddock/code-games';
import { InputError, seededRandom, SetupError } from '@paddock/engine';
import { NO_SECRET } from './breaker.ts';
import { Coach } from './coach.ts';
import { FEW_CODES, MOST_LISTED, tooLarge } from './limits.ts';
import { TIE } from './measure.ts';
import { hasWeights } from './traits.ts';
import { appraiseOn } from './weighted/appraise.ts';
import {
  boardAfter,
  openBoards,
  totalWeight,
  uncertaintyOf,
  type Board,
  type Knowledge,
} from './weighted/candidates.ts';
import type { Situation } from './weighted/choose.ts';

/** The coach's view of one guess. */
export interface Remark extends Clue {
  /** The codes that fitted before the guess, and after its reply. */
  readonly before: number;
  readonly after: number;
  /** Those that fitted after it, the likeliest first; `null` if they are more than a dozen. */
  readonly codesLeft: readonly Code[] | null;
  /** What the reply told, and what the guess could expect to be told. */
  readonly bits: number;
  readonly expectedBits: number;
  /** The optimal guess where `givenAway` is known, and otherwise the one that tells most. */
  readonly best: Code;
  /** From 0 to 1: the expected bits, against the most that any guess could expect. */
  readonly skill: number;
  /** The bits beyond those expected, and more for a win that was not certain; below zero for bad luck. */
  readonly luck: number;
  /** The first earlier clue, from 0, that had ruled the guess out as the secret. */
  readonly contradicts: number | null;
  /** The guesses that it adds to the game on average, against optimal play; `null` if that is out of reach. */
  readonly givenAway: number | null;
}

export type BoardRemark = Pick<Remark, 'reply' | 'before' | 'after' | 'codesLeft'>;

/** With several boards the reply joins theirs, and counts and bits are sums over those still open. */
export interface BoardsRemark extends Remark {
  /** `null` for a board that was solved earlier. */
  readonly boards: readonly (BoardRemark | null)[];
}

export interface ReviewSettings {
  /** A person held the secrets. By default the computer drew them, unless the replies show otherwise. */
  readonly held?: boolean | undefined;
  /** How many of the first clues were given by a puzzle. They get no remark. */
  readonly given?: number | undefined;
}

/** A win saves the guess that would have named the code. At this rate a won coin toss is one bit. */
const BITS_A_GUESS = 2;

export function review(puzzle: Puzzle, clues: readonly Clue[]): Remark[] {
  return reviewBoards(puzzle, [clues]).map((withBoards) => {
    const { boards: _, ...remark } = withBoards;
    return remark;
  });
}

export function reviewBoards(
  puzzle: Puzzle,
  knowledge: Knowledge,
  { held = false, given = 0 }: ReviewSettings = {},
): BoardsRemark[] {
  const objection = tooLarge(puzzle.space.held, MOST_LISTED, 'a review');
  if (objection !== undefined) throw new SetupError(objection);
  const random = seededRandom('review');
  const rows = Math.max(...knowledge.map((clues) => clues.length));
  const knownAt = (row: number): Knowledge => knowledge.map((clues) => clues.slice(0, row));
  const isHeld = knowledge.map(
    (clues) => hasWeights(puzzle) && (held || boardAfter(puzzle, clues, false, random).count === 0),
  );
  const boardsAt = (row: number): Board[] =>
    knownAt(row).map((clues, board) => boardAfter(puzzle, clues, isHeld[board]!, random));
  let after = boardsAt(rows);
  if (after.some(({ count }) => count === 0)) throw new InputError(NO_SECRET);

  const coach = new Coach(puzzle, knowledge);
  const remarks: BoardsRemark[] = [];
  // The last rows are the quickest to prove, so they go first.
  for (let row = rows - 1; row >= given; row--) {
    const before = boardsAt(row);
    const situation = { puzzle, knowledge: knownAt(row), boards: before, random };
    remarks.unshift(
      remarkOn(
        coach,
        situation,
        knowledge.map((clues) => clues[row]),
        after,
      ),
    );
    after = before;
  }
  return remarks;
}

/** @param clues by board; one that was solved earlier has none */
function remarkOn(
  coach: Coach,
  situation: Situation,
  clues: readonly (Clue | undefined)[],
  boardsAfter: readonly Board[],
): BoardsRemark {
  const { puzzle, knowledge, boards } = situation;
  const { feedback } = puzzle;
  const played = [...clues.keys()].filter((board) => clues[board]);
  const sum = (of: (board: number) => number): number =>
    played.reduce((total, board) => total + of(board), 0);
  const { guess } = clues[played[0]!]!;
  const open = openBoards(boards);
  const { bits: expectedBits, isPossible } = appraiseOn(feedback, open, guess);
  const sharpest = coach.sharpest(situation);
  const most = appraiseOn(feedback, open, sharpest).bits;
  const optimum = coach.againstOptimal(situation, guess);

  const bits = sum(
    (board) =>
      uncertaintyOf(boards[board]!.candidates) - uncertaintyOf(boardsAfter[board]!.candidates),
  );
  const surprises = sum((board) =>
    clues[board]!.reply === feedback.win ? 1 - chanceOf(guess, boards[board]!) : 0,
  );
  // On several boards, the row by which it was ruled out on them all.
  const misfits = played.map((board) => firstMisfit(feedback, knowledge[board]!, guess));
  const left = played.flatMap((board) => boardsAfter[board]!.candidates);
  return {
    guess,
    reply: joinReplies(clues.map((clue) => clue?.reply)),
    before: sum((board) => boards[board]!.candidates.length),
    after: left.length,
    codesLeft: ifFew(left),
    bits,
    expectedBits,
    best: optimum?.guess ?? sharpest,
    // To name a board's only code tells nothing of it, and is never wrong.
    skill:
      played.length > 1 && played.some((board) => chanceOf(guess, boards[board]!) === 1)
        ? 1
        : most > TIE
          ? Math.min(1, expectedBits / most)
          : Number(isPossible),
    luck: bits - expectedBits + BITS_A_GUESS * surprises,
    contradicts: misfits.includes(-1) ? null : Math.max(...misfits),
    givenAway: optimum?.givenAway ?? null,
    boards: clues.map((clue, board) => {
      if (!clue) return null;
      const { candidates } = boardsAfter[board]!;
      const [before, after] = [boards[board]!.candidates.length, candidates.length];
      return { reply: clue.reply, before, after, codesLeft: ifFew(candidates) };
    }),
  };
}

function chanceOf(guess: Code, { candidates }: Board): number {
  const own = candidates.filter(({ code }) => code.every((symbol, at) => symbol === guess[at]));
  return totalWeight(own) / totalWeight(candidates);
}

function ifFew(candidates: Board['candidates']): Code[] | null {
  return candidates.length <= FEW_CODES ? candidates.map(({ code }) => code) : null;
}
