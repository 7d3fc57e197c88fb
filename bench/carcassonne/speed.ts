import { median, runNode, runPeer, SOLVER } from '../timing.ts';
import { ALL_EXPANSIONS, GAME, type Settings } from './settings.ts';

/** Each side times its own games, which leaves out how long it takes to start. */
export function playouts({ peer, rounds }: Settings): void {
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
export function expansions({ rounds }: Settings): void {
  const rates = Array.from({ length: rounds }, () => ({
    base: tileRate('200000'),
    all: tileRate('50000', ...ALL_EXPANSIONS),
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
