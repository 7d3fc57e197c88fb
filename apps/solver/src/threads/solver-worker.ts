// What runs in each of the threads that work out a tree.
import { FAMILIES } from '@paddock/built-in';
import type { CodeGame } from '@paddock/code-rules';
import { SolverJobs, splitterFor } from '@paddock/code-solver';
import type { GameChoice } from '@paddock/engine';
import { openThread } from '@paddock/node-host/thread';
import { expose } from 'comlink';
import { sendTreesPacked } from './tree-transfer.ts';

const { paddock, connect } = await openThread(FAMILIES);

export class ThreadJobs {
  solver!: SolverJobs;

  async openSolver(choice: GameChoice, threads: number): Promise<void> {
    const { game } = await paddock.setUp(choice);
    this.solver = new SolverJobs(splitterFor(game as CodeGame), threads);
  }
}

sendTreesPacked();
expose(new ThreadJobs(), connect());
