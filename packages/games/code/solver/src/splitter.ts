import type { Clue, GuessingRules } from '@paddock/code-rules';
import { LARGEST_PART, type Measure } from './measure.ts';

/** A code as its place in the alphabet's order, from 0. */
export type CodeNumber = number;

/** What is known at some point of a game. */
export interface SearchPosition {
  /** The codes that may still be the secret, in order. */
  readonly secrets: readonly CodeNumber[];
  /** The guesses that led here. */
  readonly played: readonly CodeNumber[];
}

/** The position after one reply. */
export interface Part extends SearchPosition {
  readonly reply: string;
}

export interface Ranked {
  readonly guess: CodeNumber;
  readonly cost: number;
  /** It may be the secret. */
  readonly isPossible: boolean;
}

export interface Shortlist {
  readonly keep: number;
  /** Guesses that cost more are left out. */
  readonly limit?: number;
  /** Of guesses that cost the same, only the first is listed. */
  readonly distinct?: boolean;
}

/** The two questions that every strategy asks of a game whose codes can be listed. */
export interface Splitter {
  readonly rules: GuessingRules;
  /** The different replies that the rules have, the winning one aside; `Infinity` if they do not say. */
  readonly mostReplies: number;
  /** No guess gets more different replies than this, the winning one aside. */
  readonly branching: number;
  /** Works towards `branching`, which may take seconds, until a deadline; and tells whether it is at hand. */
  prepare(deadline: number): boolean;
  /** A part for each reply that the guess can get, but for the winning one. */
  split(position: SearchPosition, guess: CodeNumber): Part[];
  /**
   * The cheapest legal guesses. Ties go to one that may be the secret, then to the first in the
   * alphabet's order. A guess may be left out if it is a mirror image of an earlier one.
   */
  rank(position: SearchPosition, measure: Measure, shortlist: Shortlist): Ranked[];
  /** The whole tree of the cheapest guesses, packed, where that is quicker than to ask for each. */
  grow?(position: SearchPosition, measure: Measure): Int32Array;
}

export function startOf({ space }: GuessingRules): SearchPosition {
  if (space.secrets !== space)
    return {
      secrets: Array.from(space.secrets.codes(), (code) => space.numberOf(code)),
      played: [],
    };
  const secrets: CodeNumber[] = [];
  for (let number = 0; number < space.size; number++) secrets.push(number);
  return { secrets, played: [] };
}

/** Where the clues lead. If they contradict each other, no secret is left there. */
export function positionAfter(
  splitter: Splitter,
  clues: readonly Clue[],
  from: SearchPosition = startOf(splitter.rules),
): SearchPosition {
  const { space, feedback } = splitter.rules;
  return clues.reduce((position, clue) => {
    const guess = space.numberOf(clue.guess);
    const found = clue.reply === feedback.win && position.secrets.includes(guess) ? [guess] : [];
    const part = splitter.split(position, guess).find(({ reply }) => reply === clue.reply);
    return part ?? { secrets: found, played: [...position.played, guess] };
  }, from);
}

export function largestFirst<T extends SearchPosition>(parts: readonly T[]): T[] {
  return parts.toSorted((a, b) => b.secrets.length - a.secrets.length);
}

/** Whether no guess does more than rule out one secret, so that they can only be tried in turn. */
export function areAllAlike(splitter: Splitter, position: SearchPosition): boolean {
  const largestPart = splitter.rank(position, LARGEST_PART, { keep: 1 })[0]!.cost + 1;
  return largestPart === position.secrets.length - 1;
}
