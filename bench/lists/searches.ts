import { against, totalOf } from '../solver/work.ts';
import { race, runNode, runPeer, runWeighed, SOLVER, type Run } from '../timing.ts';
import type { Settings } from './settings.ts';

const PROOF = ['--strategy', 'optimal', '--max-depth', '6'];
const THINKING = { firstMs: 400, mostMs: 60_000, growth: 1.2 };

export function proofs(settings: Settings): void {
  for (const opening of settings.openings) prove(settings, opening, settings.peer);
  for (const opening of settings.hintOpenings)
    prove(settings, opening, settings.hintsPeer, '--keep-hints');
}

function prove(settings: Settings, opening: string, peer?: string, ...flags: string[]): void {
  const call = evaluation(settings, 1, ...PROOF, '--opening', opening, ...flags);
  const weighed = runWeighed(...call);
  const [ours, ...peers] = race(
    settings.rounds,
    () => runNode(...call),
    ...peerAt(peer, { ...settings, opening }),
  );
  const name = [opening.toUpperCase(), ...flags].join(' ');
  console.log(
    `${name}: ${totalOf(weighed)}, ${weighed.megabytes.toFixed(0)} MB, ${against(ours!, peers)}`,
  );
}

/** The lookahead takes all the time that it is given, so this finds how little is enough in every round. */
export function lookahead(settings: Settings): void {
  const { rounds, total, lookaheadPeer } = settings;
  const think = (ms: number): Run =>
    runNode(...evaluation(settings, 1, '--strategy', 'lookahead', '--think-ms', `${ms}`));
  const reaches = ({ stdout }: Run): boolean =>
    (JSON.parse(stdout) as { total: number }).total <= total;
  for (let ms = THINKING.firstMs; ms < THINKING.mostMs; ms = Math.round(ms * THINKING.growth)) {
    if (!Array.from({ length: rounds }).every(() => reaches(think(ms)))) continue;
    const [ours, ...peers] = race(rounds, () => think(ms), ...peerAt(lookaheadPeer, settings));
    return console.log(`lookahead: total ${total} with --think-ms ${ms}, ${against(ours!, peers)}`);
  }
  console.log(`lookahead: total ${total} is not reached in a minute`);
}

export function allOpenings(settings: Settings): void {
  const run = runWeighed(...evaluation(settings, 2, ...PROOF));
  const { opening } = JSON.parse(run.stdout) as { opening: string };
  const cost = `${run.megabytes.toFixed(0)} MB, ${run.seconds.toFixed(0)} s`;
  console.log(`all openings, two threads: ${opening}, ${totalOf(run)}, ${cost}`);
}

function evaluation({ secrets, guesses }: Settings, threads: number, ...flags: string[]): string[] {
  const lists = ['--secret-list', secrets, '--guess-list', guesses];
  return [SOLVER, 'evaluate', 'words', ...lists, '--threads', `${threads}`, '--json', ...flags];
}

function peerAt(
  command: string | undefined,
  terms: Pick<Settings, 'secrets' | 'guesses'> & { readonly opening?: string },
): (() => Run)[] {
  const filled = command?.replace(
    /\{(secrets|guesses|opening)\}/g,
    (_, key: keyof typeof terms) => terms[key] ?? '',
  );
  return filled === undefined ? [] : [() => runPeer(filled)];
}
