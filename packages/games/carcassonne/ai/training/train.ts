import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import { carcassonne, type CarcassonneGame } from '@paddock/carcassonne-rules';
import { createPaddock, seededRandom } from '@paddock/engine';
import { FastRandom } from '../src/playout/fast-random.ts';
import { Learner, untrainedWeights } from './learner.ts';
import { SelfPlay, type TrainingSample } from './self-play.ts';

const ALL = { river: true, inns: true, traders: true, abbot: true };

/** The kinds of game that are played, and how many of each in a round. */
const MIX = [
  { games: 12, game: 'carcassonne', options: { farmers: true } },
  { games: 2, game: 'carcassonne', options: {} },
  { games: 2, game: 'carcassonne', options: { farmers: true, ...ALL } },
  { games: 1, game: 'carcassonne', options: { farmers: true, players: 3 } },
  { games: 1, game: 'carcassonne', options: { farmers: true, players: 5, inns: true } },
  { games: 1, game: 'carcassonne-score-first', options: { farmers: true } },
];

/** The size of the replay buffer. Playing a game costs far more than learning from it again. */
const KEPT_GAMES = 1500;
const STEPS_A_ROUND = 50;
const GAMES_A_STEP = 3;
/** The first learning rate. It falls linearly towards 0 over the rounds. */
const FIRST_RATE = 0.004;

/**
 * Weights for the evaluation, from nothing but self-play.
 * @param report is given the weights after each round, and the root of their mean squared error
 */
export async function train(
  rounds: number,
  seed: string,
  report: (round: number, error: number, weights: Float64Array) => void,
): Promise<Float64Array> {
  const rng = new FastRandom(seededRandom(seed));
  const weights = untrainedWeights(rng);
  const learner = new Learner(weights);
  const tables = await tablesFor(weights);
  let kept: TrainingSample[][] = [];
  for (let round = 0; round < rounds; round++) {
    kept = [...kept, ...tables.map((table) => table.play(rng))].slice(-KEPT_GAMES);
    let squares = 0;
    for (let step = 0; step < STEPS_A_ROUND; step++) {
      for (let game = 0; game < GAMES_A_STEP; game++)
        squares += learner.study(kept[rng.below(kept.length)]!);
      learner.step(FIRST_RATE * (1 - round / rounds));
    }
    report(round + 1, Math.sqrt(squares / (STEPS_A_ROUND * GAMES_A_STEP)), weights);
  }
  return weights;
}

/** One for each game of a round. */
async function tablesFor(weights: Float64Array): Promise<SelfPlay[]> {
  const paddock = createPaddock({ plugins: [carcassonne, carcassonneExpansions] });
  const tables = await Promise.all(
    MIX.map(async ({ games, ...choice }) => {
      const { game } = await paddock.setUp(choice);
      const table = new SelfPlay(game as CarcassonneGame, weights);
      return Array.from({ length: games }, () => table);
    }),
  );
  return tables.flat();
}
