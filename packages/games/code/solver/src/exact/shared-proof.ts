import { DIVIDED, type Checkpoint } from '../checkpoint.ts';
import { OutOfTime } from '../deadline.ts';
import type { CodeNumber, Part, SearchPosition } from '../splitter.ts';
import type { SearchContext } from '../strategy.ts';
import { isTrivial, treeAt, type Tree } from '../tree.ts';
import type { SolverWorker } from '../solver-pool.ts';
import type { Proof } from './best-tree.ts';
import { candidatesAt } from './candidates.ts';
import { idealTotal, oneLess, UNSOLVABLE } from './floors.ts';

/** A worker returns at least this often, so that even one on this thread can be stopped. */
const SLICE_MS = 1000;
/**
 * How many slices a task gets before it is split. A position gets more than a guess, because once
 * it is split its guesses no longer share one worker's table.
 */
const SLICES = { guess: 1, position: 10 };

/** A position to be solved, with or without a fixed first guess. */
interface Task {
  /** The guesses and part indices that lead here. It is the task's key in a checkpoint. */
  readonly path: string;
  readonly position: SearchPosition;
  readonly opening?: CodeNumber | undefined;
  readonly depth: number;
  /** The total to beat. It can only fall, as other tasks finish. */
  readonly budget: () => number;
  /** Its rough fraction of the whole work, for progress reports. */
  readonly share: number;
}

/**
 * The top of the exact search, which spreads it over threads. Each task goes whole to a worker. One
 * that takes too long is split: a position into its guesses, and a guess into its parts. So the
 * checkpoint is never far behind, wherever in the tree the hard work lies.
 */
export class SharedProof {
  private readonly findings: Checkpoint['findings'];
  private done = 0;

  constructor(private readonly context: SearchContext) {
    this.findings = context.checkpoint.findings;
  }

  /** Leaves the best tree below the budget in the checkpoint, and tells whether the search is complete. */
  async prove(position: SearchPosition, depth: number, budget: number): Promise<boolean> {
    const { opening, checkpoint, pool, deadline } = this.context;
    if (pool.isStopped || Date.now() > deadline) return false;
    const task = { path: '', position, opening, depth, budget: () => budget, share: 1 };
    if (!this.findings.has(task.path)) this.findings.set(task.path, DIVIDED);
    try {
      checkpoint.best = (await this.settle(task)) ?? checkpoint.best;
      return true;
    } catch (thrown) {
      if (thrown instanceof OutOfTime) return false;
      throw thrown;
    }
  }

  /** The task's best tree, if that is below its budget. */
  private async settle(task: Task): Promise<Tree | undefined> {
    const { findings } = this;
    const known = findings.get(task.path);
    const isSettled = typeof known === 'object' || (known ?? 0) >= task.budget();
    let tree = typeof known === 'object' ? known : undefined;
    if (isSettled) this.advance(task.share);
    else {
      const proof = known === DIVIDED ? 'out-of-time' : await this.attempt(task);
      if (proof === 'out-of-time') tree = await this.divide(task);
      else {
        tree = proof === 'over-budget' ? undefined : proof;
        this.advance(task.share);
      }
      findings.set(task.path, tree ?? Math.max(0, task.budget()));
    }
    return tree && tree.total < task.budget() ? tree : undefined;
  }

  private attempt({ position, opening, depth, budget }: Task): Promise<Proof> {
    const { deadline, pool } = this.context;
    const slices = SLICES[opening === undefined ? 'position' : 'guess'];
    return this.run(async (worker) => {
      const end = Math.min(deadline, Date.now() + slices * SLICE_MS);
      let proof: Proof;
      do {
        const until = Math.min(end, Date.now() + SLICE_MS);
        proof = await worker.prove(position, { depth, opening, budget: budget(), deadline: until });
      } while (proof === 'out-of-time' && Date.now() < end && !pool.isStopped);
      return proof;
    });
  }

  private async divide(task: Task): Promise<Tree | undefined> {
    const { findings } = this;
    findings.set(task.path, DIVIDED);
    const { opening } = task;
    const tree = await (opening === undefined ? this.byGuesses(task) : this.byParts(task, opening));
    for (const path of findings.keys()) if (path.startsWith(`${task.path}/`)) findings.delete(path);
    return tree;
  }

  private async byGuesses(task: Task): Promise<Tree | undefined> {
    const { position, depth, budget } = task;
    const candidates = [...candidatesAt(this.context.splitter, position, depth, budget, Infinity)];
    let best: { tree: Tree; place: number } | undefined;
    const tryOne = async (place: number): Promise<void> => {
      const { guess, floor } = candidates[place]!;
      const share = task.share / candidates.length;
      // A tie goes to the earlier guess, whichever thread finishes first.
      const toBeat = (): number =>
        Math.min(budget(), best ? best.tree.total + Number(place < best.place) : UNSOLVABLE);
      if (floor >= toBeat()) return this.advance(share);
      const path = `${task.path}/${guess}`;
      const tree = await this.settle({ ...task, path, opening: guess, budget: toBeat, share });
      if (!tree || tree.total >= toBeat()) return;
      best = { tree, place };
      if (task.path === '') this.context.checkpoint.best = tree;
    };
    // Search the first guess alone, as its total becomes the budget for the others.
    if (candidates.length > 0) await tryOne(0);
    await this.context.pool.inTurn([...candidates.keys()].slice(1), tryOne);
    return best && best.tree.total < budget() ? best.tree : undefined;
  }

  private async byParts(task: Task, guess: CodeNumber): Promise<Tree | undefined> {
    const { position, budget } = task;
    const depth = oneLess(task.depth);
    const parts = this.context.splitter.split(position, guess);
    const floors = await Promise.all(parts.map((part) => this.floorOf(part, depth)));
    const efforts = parts.map(({ secrets }) => secrets.length ** 2);
    const effort = efforts.reduce((sum, each) => sum + each, 0);
    // Unfinished parts count at their lower bounds. That is safe: it only loosens the others'
    // budgets.
    let total = floors.reduce((sum, floor) => sum + floor, position.secrets.length);
    const branches: Tree[] = [];
    const smallestFirst = [...parts.keys()].toSorted((a, b) => efforts[a]! - efforts[b]!);
    await this.context.pool.inTurn(smallestFirst, async (place) => {
      const [floor, share] = [floors[place]!, (task.share * efforts[place]!) / effort];
      if (total >= budget()) return this.advance(share);
      const path = `${task.path}/${place}`;
      const room = (): number => budget() - total + floor;
      const branch = await this.settle({
        path,
        position: parts[place]!,
        depth,
        budget: room,
        share,
      });
      total += branch ? branch.total - floor : UNSOLVABLE;
      if (branch) branches[place] = branch;
    });
    return total < budget() ? treeAt(position, guess, branches) : undefined;
  }

  private async floorOf(part: Part, depth: number): Promise<number> {
    if (isTrivial(part)) return idealTotal(part.secrets.length, { depth, branching: 1 });
    return this.run((worker) => worker.floor(part, depth));
  }

  private async run<T>(job: (worker: SolverWorker) => T | Promise<T>): Promise<T> {
    const { pool, deadline } = this.context;
    const result = Date.now() > deadline ? undefined : await pool.runUnlessStopped(job);
    if (result === undefined) throw new OutOfTime();
    return result;
  }

  private advance(share: number): void {
    const { onProgress, checkpoint } = this.context;
    const done = Math.min(1, (this.done += share));
    onProgress?.({ done, ...(checkpoint.best && { best: checkpoint.best.total }) });
  }
}
