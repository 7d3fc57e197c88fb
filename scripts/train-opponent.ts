// Trains the weights of the Carcassonne evaluation afresh: train-opponent.ts [ROUNDS] [SEED]
import { writeFileSync } from 'node:fs';
import { train } from '../packages/games/carcassonne/ai/training/train.ts';

const FILE = new URL(
  '../packages/games/carcassonne/ai/src/evaluation/weights.json',
  import.meta.url,
);
const REPORT_EVERY = 10;

const [rounds = '50', seed = 'opponent'] = process.argv.slice(2);

function save(weights: Float64Array): void {
  writeFileSync(FILE, `${JSON.stringify([...weights].map((each) => Number(each.toFixed(3))))}\n`);
}

save(
  await train(Number(rounds), seed, (round, error, weights) => {
    if (round % REPORT_EVERY !== 0) return;
    console.log(`round ${round} of ${rounds}: off by ${error.toFixed(2)} points`);
    save(weights);
  }),
);
