import { createPaddock, seededRandom, type Random } from 'paddock';
import { codeGames, codeVariants, type Clue, type Code, type CodeGame } from 'paddock/code-games';
import { Budget } from '../../packages/games/code/rules/src/search/budget.ts';
import { race, runNode, SOLVER, type Run } from '../timing.ts';
import type { Settings } from './work.ts';

const LENGTH = 16;
/** The bulls of the 22 rows. The fewer rows have none, the harder the search. */
const MIXES = [
  '0111111222222233333333',
  '0001111122222223333333',
  '1111122222222333333333',
  '2222222222233333333333',
];
const SEEDS = 2;
const GUESSES_TRIED = 300;

/** Rows of 0 to 3 bulls that leave one code of 16 digits: `assist` must find it, and rule out any other. */
export async function numberMind({ rounds }: Settings): Promise<void> {
  const paddock = createPaddock({ plugins: [codeGames, codeVariants] });
  const setup = await paddock.setUp({ game: 'number-mind', options: { length: LENGTH } });
  const game = setup.game as CodeGame;
  for (const mix of MIXES) {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seededRandom(`${mix} ${seed}`);
      const secret = game.space.pick(random);
      const clues = cluesThatSettle(game, secret, mix.split(''), random);
      const [seconds] = race(rounds, () => assist(game, clues, secret));
      console.log(`number-mind ${mix}, seed ${seed}: the only code in ${seconds!.toFixed(2)} s`);
    }
  }
}

function assist({ space }: CodeGame, clues: readonly Clue[], secret: Code): Run {
  const rows = clues.map(({ guess, reply }) => `${space.format(guess)}=${reply}`);
  const run = runNode(SOLVER, 'assist', 'number-mind', '--length', `${LENGTH}`, '--json', ...rows);
  const { remaining, guess } = JSON.parse(run.stdout) as { remaining: unknown; guess: unknown };
  if (remaining === 1 && guess === space.format(secret)) return run;
  throw new Error(`assist gave ${run.stdout} for ${rows.join(' ')}`);
}

/** Random rows leave a hundred codes or so. Each in turn gives way to one that leaves fewer. */
function cluesThatSettle(
  game: CodeGame,
  secret: Code,
  replies: readonly string[],
  random: Random,
): Clue[] {
  const { space, feedback } = game;
  const clueWith = (reply: string): Clue => {
    for (;;) {
      const guess = space.pick(random);
      if (feedback.reply(secret, guess) === reply) return { guess, reply };
    }
  };
  const clues = replies.map(clueWith);
  for (;;) {
    const row = random.below(clues.length);
    const codes = [...feedback.search!(space, clues.toSpliced(row, 1), new Budget(Infinity))];
    const tried = [
      clues[row]!,
      ...Array.from({ length: GUESSES_TRIED }, () => clueWith(replies[row]!)),
    ];
    const left = tried.map(
      ({ guess, reply }) => codes.filter((code) => feedback.reply(code, guess) === reply).length,
    );
    const fewest = Math.min(...left);
    clues[row] = tried[left.indexOf(fewest)]!;
    if (fewest === 1) return clues;
  }
}
