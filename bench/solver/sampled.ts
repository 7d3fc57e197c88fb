import { createHash } from 'node:crypto';
import { runNode, SOLVER } from '../timing.ts';
import { gameFlags, SYMBOLS, type Size } from './work.ts';

const GAMES: readonly (Size & { secrets: number })[] = [
  { length: 8, symbols: 26, secrets: 20 },
  { length: 10, symbols: 10, secrets: 20 },
  { length: 16, symbols: 64, secrets: 4 },
];

export function sampledGames(): void {
  for (const game of GAMES) {
    const results = Array.from({ length: game.secrets }, (_, number) => {
      const { stdout, seconds } = runNode(
        SOLVER,
        'solve',
        ...gameFlags(game),
        '--secret',
        secretFor(game, number),
      );
      const { solved, guesses } = JSON.parse(stdout) as { solved: boolean; guesses: unknown[] };
      return { solved, guesses: guesses.length, seconds };
    });
    const guesses = results.map((result) => result.guesses);
    const all = guesses.reduce((sum, each) => sum + each);
    const seconds = results.reduce((sum, result) => sum + result.seconds, 0);
    const solved = `${results.filter((result) => result.solved).length} of ${game.secrets} solved`;
    const taken = `${(all / game.secrets).toFixed(1)} guesses on average, at most ${Math.max(...guesses)}`;
    console.log(
      `${game.length}×${game.symbols}: ${solved}, ${taken}, ${(seconds / all).toFixed(2)} s a guess`,
    );
  }
}

function secretFor({ length, symbols }: Size, number: number): string {
  const digest = createHash('sha512').update(`secret ${number}`).digest();
  return Array.from(
    { length },
    (_, place) => SYMBOLS[digest.readUInt32BE(4 * place) % symbols],
  ).join('');
}
