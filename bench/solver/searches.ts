import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runNode, runWeighed, SOLVER } from '../timing.ts';
import { against, evaluation, gameFlags, nameOf, peersAt, totalOf, type Settings } from './work.ts';

/** These take long enough to be run once each. */
export function proofs(settings: Settings): void {
  const work = { length: 4, symbols: 7, strategy: 'optimal' };
  const ours = runWeighed(...evaluation(work, 1));
  const peers = peersAt(work, settings).map((peer) => peer().seconds);
  console.log(
    `${nameOf(work)}: ${totalOf(ours)}, ${ours.megabytes.toFixed(0)} MB, ${against(ours.seconds, peers)}`,
  );

  const moo = runWeighed(
    SOLVER,
    ...'evaluate moo --strategy optimal --threads 2 --json'.split(' '),
  );
  const share = moo.seconds / Math.min(...peers);
  const beside = share > 0 ? `: ${share.toFixed(2)} times the peer's time for 4×7` : '';
  console.log(
    `moo optimal, two threads: ${totalOf(moo)}, ${moo.megabytes.toFixed(0)} MB, ${moo.seconds.toFixed(1)} s${beside}`,
  );
}

export function lookahead({ thinkMs, tree }: Settings): void {
  const work = { length: 5, symbols: 8, strategy: 'lookahead' };
  const folder = mkdtempSync(join(tmpdir(), 'paddock-bench-'));
  const path = tree ?? join(folder, 'tree.json');
  const found = runWeighed(...evaluation(work, 1), '--think-ms', `${thinkMs}`, '--tree', path);
  const verified = runNode(SOLVER, 'verify', ...gameFlags(work), path);
  rmSync(folder, { recursive: true });
  const cost = `${found.megabytes.toFixed(0)} MB, ${found.seconds.toFixed(0)} s`;
  console.log(
    `${nameOf(work)}: ${totalOf(found)}, ${cost}; played against every secret, ${totalOf(verified)}`,
  );
}
