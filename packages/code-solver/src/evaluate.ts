import type { Code, Puzzle } from '@paddock/code-games';
import { count, InputError, orThrow, SetupError } from '@paddock/engine';
import { WorkerPool } from './worker-pool.ts';
import { buildTree } from './build-tree.ts';
import { objectionTo } from './plugin.ts';
import { tooLargeToList } from './limits.ts';
import { splitterFor } from './splitter-for.ts';
import { startOf } from './splitter.ts';
import { findStrategy } from './strategies.ts';
import { deadlineFor, type Progress } from './strategy.ts';
import { figuresOf, histogramOf, type Figures } from './tree.ts';
import { SolverJobs } from './solver-jobs.ts';
import { writeOut, type WrittenTree } from './written-tree.ts';

export interface EvaluationSettings {
  /** `knuth` by default. */
  readonly strategy?: string | undefined;
  readonly opening?: Code | undefined;
  /** For `optimal`: the most guesses that any secret may take. */
  readonly maxDepth?: number | undefined;
  /** For the strategies that search: the whole budget. */
  readonly thinkMs?: number | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** How a host lends its threads. `here` does jobs on this one, and may be put in the pool. */
type PoolFactory = (here: SolverJobs) => WorkerPool;

export interface Evaluation extends Figures {
  readonly opening: string;
  /** A complete search has shown that no strategy on these terms has a lower total. */
  readonly proven: boolean;
  readonly tree: () => WrittenTree;
}

/** Works out a strategy for every secret, on this thread. */
export function evaluate(puzzle: Puzzle, settings: EvaluationSettings = {}): Promise<Evaluation> {
  return evaluateWith((here) => new WorkerPool(here), puzzle, settings);
}

/** Throws if the evaluation cannot be done, before any thread is started for it. */
export function checkEvaluation(
  puzzle: Puzzle,
  { strategy: id = 'knuth', maxDepth, opening }: EvaluationSettings,
): void {
  const strategy = findStrategy(id);
  const objection =
    objectionTo(puzzle, strategy) ?? tooLargeToList(puzzle, 'tree', 'a whole strategy');
  if (objection !== undefined) throw new SetupError(objection);
  if (maxDepth !== undefined && !strategy.search?.takesDepth) {
    throw new SetupError(`Only the strategy optimal can keep to a depth, and ${id} cannot.`);
  }
  if (opening) orThrow(puzzle.space.check(opening), SetupError);
}

export async function evaluateWith(
  createPool: PoolFactory,
  puzzle: Puzzle,
  settings: EvaluationSettings,
): Promise<Evaluation> {
  checkEvaluation(puzzle, settings);
  const { maxDepth, onProgress } = settings;
  const strategy = findStrategy(settings.strategy ?? 'knuth');
  const deadline = Date.now() + (settings.thinkMs ?? strategy.search?.thinkMs.tree ?? Infinity);
  const opening = settings.opening && puzzle.space.numberOf(settings.opening);
  const splitter = splitterFor(puzzle);
  const pool = createPool(new SolverJobs(splitter));
  const start = startOf(puzzle);

  const isStrict = deadlineFor(strategy, settings.thinkMs) < Infinity;
  const context = { splitter, pool, opening, maxDepth, deadline, isStrict, onProgress };
  const { tree, proven } = await buildTree(strategy, context, start);
  if (!tree) {
    const feat = `finds every secret within ${count(maxDepth!, 'guess', 'guesses')}`;
    const which = opening === undefined ? 'strategy' : 'strategy with this opening';
    throw new InputError(
      proven
        ? `No ${which} ${feat}.`
        : `The search was cut short before it met a ${which} that ${feat}.`,
    );
  }
  return {
    ...figuresOf(histogramOf(tree)),
    opening: puzzle.space.format(puzzle.space.at(tree.guess)),
    proven,
    tree: () => writeOut(splitter, start, tree),
  };
}
