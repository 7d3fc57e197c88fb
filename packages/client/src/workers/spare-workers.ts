import { RemoteWorker, type WorkerStarter } from './remote-worker.ts';

/** Starting a worker takes longer than many a job, so they are used again. */
export class SpareWorkers {
  private readonly spares: RemoteWorker[] = [];

  constructor(
    private readonly start: WorkerStarter,
    private readonly most: number = Infinity,
  ) {}

  take(): RemoteWorker {
    const spare = this.spares.pop();
    return spare?.isIdle ? spare : new RemoteWorker(this.start);
  }

  /** One that is still at work is ended, which is the only way to stop a search. */
  giveBack(worker: RemoteWorker): void {
    if (worker.isIdle && this.spares.length < this.most) this.spares.push(worker);
    else void worker.end();
  }
}
