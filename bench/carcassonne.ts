import { Argument, type Command } from 'commander';
import { median, runNode, runPeer, runWeighed, SOLVER } from './timing.ts';

interface Settings {
  readonly peer?: string;
  readonly rounds: number;
  readonly threads: number;
}

interface Entrant {
  readonly role: string;
  readonly wins: number;
  readonly draws: number;
  readonly meanScore: number;
}

const PARTS: Readonly<Record<string, (settings: Settings) => void>> = {
  playouts,
  expansions,
  mcts: (settings) => duel('mcts,greedy', settings, '--think-ms', '250'),
  greedy: (settings) => duel('greedy,random', settings),
  growth,
};

const GAME = ['carcassonne', '--farmers', '--seed', 'bench', '--json'];

export function addCarcassonneBench(program: Command): void {
  program
    .command('carcassonne')
    .description(
      'the playout board beside a peer and with expansions, the players, and a long tournament',
    )
    .addArgument(new Argument('[parts...]', 'default: all').choices(Object.keys(PARTS)))
    .option('--peer <command>', 'plays random games and prints their rate, as in "4000 pps"')
    .option('--rounds <n>', 'runs of the playouts, of which the median counts', Number, 5)
    .option('--threads <n>', 'games at a time in a tournament', Number, 1)
    .action((parts: readonly string[], settings: Settings) => {
      for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) PARTS[part]!(settings);
    });
}

/** Each side times its own games, which leaves out how long it takes to start. */
function playouts({ peer, rounds }: Settings): void {
  const rates = Array.from({ length: rounds }, () => {
    const { stdout } = runNode(SOLVER, 'playouts', ...GAME, '--games', '200000');
    const { games, seconds } = JSON.parse(stdout) as { games: number; seconds: number };
    return { ours: games / seconds, theirs: peer === undefined ? NaN : bestRateOf(peer) };
  });
  const ours = median(rates.map((rate) => rate.ours));
  const theirs = median(rates.map((rate) => rate.theirs));
  const beside = `, the peer ${theirs.toFixed(0)}: ${(ours / theirs).toFixed(1)} times as many`;
  console.log(`random games a second: ${ours.toFixed(0)}${peer === undefined ? '' : beside}`);
}

/** In tiles, since a game with expansions is longer. */
function expansions({ rounds }: Settings): void {
  const all = ['river', 'inns', 'traders', 'abbot'].flatMap((id) => ['--expansion', id]);
  const rates = Array.from({ length: rounds }, () => ({
    base: tileRate('200000'),
    all: tileRate('50000', ...all),
  }));
  const base = median(rates.map((rate) => rate.base));
  const expanded = median(rates.map((rate) => rate.all));
  console.log(
    `random tiles a second: ${base.toFixed(0)}, with all four expansions ${expanded.toFixed(0)}: ${(expanded / base).toFixed(2)} times as many`,
  );
}

function tileRate(games: string, ...flags: readonly string[]): number {
  const { stdout } = runNode(SOLVER, 'playouts', ...GAME, '--games', games, ...flags);
  const { tiles, seconds } = JSON.parse(stdout) as { tiles: number; seconds: number };
  return tiles / seconds;
}

function bestRateOf(peer: string): number {
  const rates = [...runPeer(peer).stdout.matchAll(/([\d.]+) pps/g)].map(([, rate]) => Number(rate));
  if (rates.length === 0) throw new Error(`${peer} printed no rate such as "4000 pps".`);
  return Math.max(...rates);
}

function duel(roles: string, settings: Settings, ...flags: readonly string[]): void {
  const { stdout } = runNode(...tournament(roles, 100, settings), ...flags);
  const [one, other] = (JSON.parse(stdout) as { players: [Entrant, Entrant] }).players;
  const points = `${one.meanScore.toFixed(1)} points to ${other.meanScore.toFixed(1)}`;
  console.log(
    `${one.role} against ${other.role}: wins ${one.wins} and draws ${one.draws} of 100, ${points}`,
  );
}

function growth(settings: Settings): void {
  const short = runWeighed(...tournament('random,random', 100, settings));
  const long = runWeighed(...tournament('random,random', 1000, settings));
  const time = compare(short.seconds, long.seconds, 's');
  console.log(
    `1,000 games against 100: ${time}, ${compare(short.megabytes, long.megabytes, 'MB')}`,
  );
}

function compare(few: number, many: number, unit: string): string {
  return `${many.toFixed(1)} ${unit} against ${few.toFixed(1)} (${(many / few).toFixed(2)} times)`;
}

function tournament(roles: string, games: number, { threads }: Settings): string[] {
  const size = ['--games', `${games}`, '--threads', `${threads}`];
  return [SOLVER, 'tournament', ...GAME, '--players', roles, ...size];
}
