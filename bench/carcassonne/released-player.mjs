// Seats the `mcts` of another build through `exec:`. It is plain JavaScript, so that it starts quickly.
// Usage: node released-player.mjs FOLDER
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const load = (file) => import(pathToFileURL(resolve(process.argv[2], 'dist', file)).href);
const { createPaddock } = await load('index.js');
const { carcassonne, carcassonneAi } = await load('carcassonne.js');
const paddock = createPaddock({ plugins: [carcassonne, carcassonneAi] });

async function sitDown({ game: id, options: { players, farmers }, seat, seed, thinkMs }) {
  // An earlier build would refuse the options that have come since.
  const choice = { game: id, options: { players, farmers } };
  const { game } = await paddock.setUp(choice);
  const job = { ...choice, role: 'mcts', seat, seed: String(seed), thinkMs: thinkMs ?? undefined };
  const agent = await paddock.createAgent(job);
  return async (view) => game.format(await agent.move(view));
}

let moveFor;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'start') {
    moveFor = await sitDown(message);
    console.log(JSON.stringify({ protocol: 1 }));
  } else if (message.type === 'turn') {
    console.log(JSON.stringify({ move: await moveFor(message.view) }));
  }
}
