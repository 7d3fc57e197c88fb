import type { Checkpoint } from './checkpoint.ts';
import type { Measure } from './measure.ts';
import type { CodeNumber, SearchPosition, Splitter } from './splitter.ts';
import type { Tree } from './tree.ts';
import type { SolverPool } from './solver-pool.ts';

export interface Progress {
  /** From 0 to 1. For an exact search it is a rough guess. */
  readonly done: number;
  /** The total of the best whole strategy so far. */
  readonly best?: number;
}

/** The terms on which a tree is worked out, and who does the work. */
export interface SearchContext {
  readonly splitter: Splitter;
  readonly pool: SolverPool;
  readonly checkpoint: Checkpoint;
  /** The first guess, if it is not free to choose. */
  readonly opening?: CodeNumber | undefined;
  readonly maxDepth?: number | undefined;
  /** When a search must give the best that it has, as `Date.now` gives it. */
  readonly deadline: number;
  /** The deadline cuts short the first tree too, which the search then improves. */
  readonly isStrict?: boolean;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface SearchResult {
  /** There is none if no tree was found within the depth. */
  readonly tree: Tree | undefined;
  /** A complete search has shown that there is no better. */
  readonly proven: boolean;
}

export interface Strategy {
  readonly id: string;
  readonly description: string;
  /** It picks the cheapest guess by this; without one, the first code that is still possible. */
  readonly measure?: Measure;
  readonly search?: Search;
  /** A plugin's: it runs on the plain path, and on the caller's thread. */
  readonly isCustom?: boolean;
}

/** The tree that a strategy's measure gives. A search that needs none does not ask for it. */
export type FirstTree = () => Promise<Tree>;

/** What a strategy that searches does. */
export interface Search {
  /** It takes the place of the strategy's own wherever the search can run. */
  readonly measure: (splitter: Splitter) => Measure;
  /** How long it thinks about one guess and about a whole tree, unless it is told. */
  readonly thinkMs: { readonly guess: number; readonly tree: number };
  /** It proves its tree the best, and so can keep to a depth. */
  readonly isExact: boolean;
  improve(
    context: SearchContext,
    position: SearchPosition,
    first: FirstTree,
  ): Promise<SearchResult>;
}

/** Only a strategy that searches goes by the clock. The others give the same guess on any machine. */
export function deadlineFor({ search }: Strategy, thinkMs: number | undefined): number {
  return search && thinkMs !== undefined ? Date.now() + thinkMs : Infinity;
}

export function pickGuess(
  strategy: Strategy,
  splitter: Splitter,
  position: SearchPosition,
): CodeNumber {
  const measure = measureOn(strategy, splitter);
  return measure ? splitter.rank(position, measure, { keep: 1 })[0]!.guess : position.secrets[0]!;
}

export function measureOn({ measure, search }: Strategy, splitter: Splitter): Measure | undefined {
  return search?.measure(splitter) ?? measure;
}
