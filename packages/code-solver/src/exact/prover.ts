import type { CodeNumber, Position } from '../splitter.ts';

export interface Question {
  /** The most guesses that any secret may take. */
  readonly depth: number;
  /** Only a total below this is of use. */
  readonly budget: number;
  /** As `Date.now` gives it, which all threads agree on. */
  readonly deadline: number;
  /** The first guess, if it is not free to choose. */
  readonly opening?: CodeNumber | undefined;
}

/** Works out totals, by branch and bound. It remembers what it proves, so to ask again is quick. */
export interface Prover {
  /** A floor that is quick to find. */
  floor(position: Position, depth: number): number;
  /**
   * The least total if it is below the budget, and otherwise a floor that is not.
   * @throws OutOfTime
   */
  leastTotal(position: Position, question: Question): number;
}
