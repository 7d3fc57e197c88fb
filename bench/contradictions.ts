import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { createPaddock, seededRandom } from 'paddock';
import { codeGames, codeVariants, type CodeGame, type CodeMove } from 'paddock/code-games';
import { median, runNode } from './timing.ts';

const SCRIPT = fileURLToPath(import.meta.url);
const CASES = [
  { length: 5, rows: 8 },
  { length: 8, rows: 8 },
  { length: 5, rows: 30 },
  { length: 8, rows: 30 },
];

export function addContradictionsBench(program: Command): void {
  program
    .command('contradictions')
    .description('the time to refuse a reply that contradicts earlier ones, in fibs and in words')
    .option('--games <n>', 'of each, drawn with fixed seeds', Number, 5)
    .action(({ games }: { games: number }) => {
      for (const { length, rows } of CASES) {
        // Each is timed in a process of its own, so that nothing is left from an earlier refusal.
        const times = Array.from({ length: games }, (_, seed) =>
          ['fibs', 'words'].map((game) =>
            Number(
              runNode(...process.execArgv, SCRIPT, game, `${length}`, `${rows}`, `${seed}`).stdout,
            ),
          ),
        );
        const [fibs, words] = [times.map(([one]) => one!), times.map(([, one]) => one!)];
        console.log(
          `${length} letters, ${rows} rows: fibs ${median(fibs).toFixed(3)} s (at most ${Math.max(...fibs).toFixed(3)} s), ` +
            `words ${median(words).toFixed(3)} s: ${(median(fibs) / median(words)).toFixed(2)} times as long`,
        );
      }
    });
}

/** A maker answers for one secret, and then for others until a reply is refused. */
async function secondsToRefuse([name, length, rows, seed]: readonly string[]): Promise<number> {
  const paddock = createPaddock({ plugins: [codeGames, codeVariants] });
  const options = { length: Number(length), maxGuesses: 1000 };
  const game = (await paddock.setUp({ game: name!, options })).game as CodeGame;
  const { space, feedback } = game;
  const random = seededRandom(seed!);
  const secret = space.secrets.pick(random);
  let state = game.start;
  const play = (move: CodeMove): boolean => {
    const after = game.apply(state, move);
    if (after.ok) state = after.value;
    return after.ok;
  };
  play({ kind: 'keep' });
  for (let row = 1; ; row++) {
    const guess = space.pick(random);
    const held = row < Number(rows) ? secret : space.secrets.pick(random);
    const reply = random.pick(
      feedback.possibleReplies?.(held, guess) ?? [feedback.reply(held, guess)],
    );
    if (reply === feedback.win) continue;
    play({ kind: 'guess', code: guess });
    const began = performance.now();
    if (!play({ kind: 'reply', reply })) return (performance.now() - began) / 1000;
  }
}

if (process.argv[1] === SCRIPT) console.log(await secondsToRefuse(process.argv.slice(2)));
