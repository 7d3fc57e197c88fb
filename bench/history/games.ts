import { spawnSync } from 'node:child_process';
import { PADDOCK } from '../timing.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

interface Stored {
  readonly game: string;
  readonly sitting: { readonly status: string };
}

/** Of every ten games: six finished ones, a daily, two unfinished ones, and one of Carcassonne. */
const PLAYS = {
  finished: ['play --secret FEED', 'AABB\nCCDD\nEEFF\nFEED\n'],
  unfinished: ['play moo --secret 1234', '5678\n9012\n'],
  carcassonne: ['play carcassonne --players random,random', ''],
} as const;

export function runPaddock(home: string, call: string, input: string = ''): string {
  const env = { ...process.env, PADDOCK_HOME: home };
  const run = spawnSync(process.execPath, [PADDOCK, ...call.split(' ')], {
    env,
    input,
    encoding: 'utf8',
  });
  if (run.status !== 0) throw new Error(`paddock ${call} failed: ${run.stderr}`);
  return run.stdout;
}

/**
 * A backup of `count` games with their results, copied from three that are played here. Its dailies
 * make one streak up to yesterday.
 * @param play plays one of them, and gives its save
 */
export function backupOf(count: number, play: (call: string, input: string) => Stored): string {
  const [finished, unfinished, carcassonne] = Object.values(PLAYS).map(([call, input]) =>
    play(call, input),
  );
  const kinds = [...Array<Stored>(7).fill(finished!), unfinished!, unfinished!, carcassonne!];
  const entries: Record<string, object> = {};
  for (let number = 0; number < count; number++) {
    const save = kinds[number % kinds.length]!;
    const at = Math.round(Date.now() - (1 + number / kinds.length) * DAY_MS);
    const daily = number % kinds.length === 0 ? new Date(at).toISOString().slice(0, 10) : undefined;
    const id = `${daily ?? 'game'}-${number}`;
    const isOver = save.sitting.status === 'finished';
    entries[`${isOver ? 'finished' : 'saves'}/${id}`] = {
      ...save,
      roles: ['computer', 'human'],
      sitting: {
        ...save.sitting,
        id,
        gameId: id,
        savedAt: at,
        playedAt: at,
        daily,
        isWatched: false,
      },
    };
    if (!isOver) continue;
    const { game } = save;
    const name = daily ? `daily ${game}` : game;
    entries[`results/${id}`] = {
      name,
      game,
      options: {},
      won: true,
      assisted: false,
      daily,
      finishedAt: at,
    };
  }
  return JSON.stringify({ format: 'paddock-backup', version: 2, entries });
}
