import { lazyModule, type Address, type Ranker } from '../kernel/module.ts';
import type { CodeNumber } from '../splitter.ts';
import { KERNEL } from './table.generated.ts';

/** Who works out the replies. The kernel knows the first two; the host writes the rows of any other rules. */
export const SOURCES = { marks: 0, bullsAndCows: 1, rules: 2 } as const;
export type Source = (typeof SOURCES)[keyof typeof SOURCES];

/** The exports of assembly/table/index.ts. */
export interface TableExports extends Ranker {
  /** @param spellings the symbols of every code, a byte each */
  setUp(length: number, symbols: number, spellings: Address, count: number, source: Source): void;
  setRules(hard: boolean, keepHints: boolean, allAreSecrets: boolean, isSymmetric: boolean): void;

  /** Above 256 the table is wide, and the rows that were written before are forgotten. */
  setReplyCount(count: number): void;
  hasRow(secret: CodeNumber): boolean;
  /** Room for a byte for each guess, in whole vectors; in a wide table, the high bytes follow. */
  newRow(secret: CodeNumber): Address;

  /** The position that all that follows is about. */
  setPosition(secrets: Address, count: number, played: Address, playedCount: number): void;
  /** Ranks the legal guesses, and gives how many it has listed. */
  rank(keep: number, limit: number, distinct: boolean): number;
  /** Gives the number of a guess's parts, whose sizes are then at `countedSizes`. */
  countParts(guess: CodeNumber): number;
  countedSizes(): Address;

  limitMemo(bytes: number): void;
  /**
   * The least total if it is below the budget, and otherwise a floor that is not; -1 if the host was late.
   * @param opening the first guess, or -1 if it is free
   * @param isFloor only a floor that is quick to find is wanted
   */
  leastTotal(
    depth: number,
    branching: number,
    budget: number,
    opening: CodeNumber,
    isFloor: boolean,
  ): number;
}

/** The imports of assembly/table/host.ts. */
export interface TableHost {
  /** A bit for each place that is a hit; and from bit 16, for each that is marked at all. */
  marksOf(secret: CodeNumber, guess: CodeNumber): number;
  /** Whether a code, were it the secret, would answer the guess as this secret does. */
  answerAlike(code: CodeNumber, secret: CodeNumber, guess: CodeNumber): boolean;
  /** Turns each guess that mirrors an earlier one into -1. False if none can, now or later in the game. */
  strikeMirrors(played: Address, playedCount: number, guesses: Address, count: number): boolean;
  isLate(): boolean;
}

const instantiate = lazyModule(KERNEL);

export function startTable(host: TableHost): TableExports {
  return instantiate({ host }) as TableExports;
}
