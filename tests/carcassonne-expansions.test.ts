import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPaddock } from 'paddock';
import {
  BASE_TILES,
  carcassonne,
  carcassonneAi,
  startGraph,
  type Graph,
} from 'paddock/carcassonne';
import { expect, test } from 'vitest';
import houseRules from '../examples/plugins/house-rules.ts';
import smallTable from '../examples/plugins/small-table.ts';
import { coreOf, paddockWith } from './support/carcassonne.ts';
import { enterFolder } from './support/plugins.ts';
import { lines, paddock, ROOT, scratchFile, solver } from './support/programs.ts';

const HOUSE_RULES = `--plugin ${join(ROOT, 'examples/plugins/house-rules.ts')}`;
const ALL = '--expansion river --expansion inns --expansion traders --expansion abbot';

test('the line mode offers each figure, takes one by name, and recalls an abbot', () => {
  const options = { farmers: true, inns: true, abbot: true };
  const recordOf = (...moves: string[]) =>
    scratchFile(
      'game.json',
      JSON.stringify({
        format: 'paddock-record',
        version: 1,
        game: 'carcassonne',
        options,
        moves,
        roles: ['human', 'human'],
      }),
    );
  const opening = ['draw 1', 'place 0,1 0', 'follower 0,1 INNER abbot', 'draw 21', 'place 1,0 90'];
  const file = recordOf(...opening);
  const { stdout } = paddock(`play --resume ${file} --save ${file}`, lines('w big', 'quit'));
  expect(stdout).toMatch(/\d\. put a big follower on the road at 1,0 E/);
  expect(stdout).toMatch(/W![^]*\[R'/);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    options,
    moves: expect.arrayContaining(['follower 1,0 W big']),
  });

  const later = recordOf(...opening, 'follower none', 'draw 21', 'place 2,0 90');
  expect(paddock(`play --resume ${later}`, lines('recall', 'quit')).stdout).toMatch(
    /recall the abbot from 0,1, which scores 3[^]*scored 3 for an abbey/,
  );
});

test('/help gives the points of the rules in play', () => {
  const { stdout } = paddock(
    `play carcassonne ${HOUSE_RULES} --expansion highways --expansion hamlets --expansion inns`,
    lines('/help'),
  );
  expect(stdout).toContain('A road pays 2 a tile, a castle 2 a tile or pennant');
  expect(stdout).toContain('A completed castle of two tiles pays 2.');
  expect(stdout).toContain('A big follower counts as two.');
});

test('a tournament takes all four, and mcts finishes its games', () => {
  const { stdout } = solver(
    `tournament carcassonne --farmers ${ALL} --players mcts,random --playouts 20 --games 1 --seed s --threads 1 --json`,
  );
  expect(JSON.parse(stdout).players).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
});

test('playouts plays by a house rule, and refuses a graph of a plugin', () => {
  const mean = (flags: string) =>
    JSON.parse(solver(`playouts --games 200 --seed s --json ${flags}`).stdout).meanScore;
  expect(mean(`${HOUSE_RULES} --expansion highways`)).toBeGreaterThan(mean(HOUSE_RULES));
  enterFolder({
    'own.ts': `import { createRules, startGraph } from 'paddock/carcassonne';
      export default { name: 'own', apiVersion: 1,
        rules: [createRules({ id: 'own', order: 'score-first', startGraph: (options) => startGraph(options) })],
        presets: [{ id: 'own', description: '', rules: 'own', alphabet: 'base-tiles' }] };`,
  });
  expect(solver('playouts own --plugin own.ts')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a graph of its own'),
  });
});

test('with rules from createRules, the computer keeps up with greedy', async () => {
  const match = await paddockWith(startGraph, 'follower-first').createMatch({
    game: 'custom',
    roles: ['computer', 'greedy'],
    playouts: 200,
    seed: 'own',
  });
  const { scores } = await match.run();
  expect(scores[0]).toBeGreaterThan(0.75 * scores[1]!);
});

test('mcts keeps to a rule of placement, and beats greedy under house rules', async () => {
  const host = createPaddock({ plugins: [carcassonne, carcassonneAi, houseRules, smallTable] });
  const options = { farmers: true, highways: true, hamlets: true, 'small-table': true };
  const match = await host.createMatch({
    game: 'carcassonne',
    options,
    roles: ['mcts', 'greedy'],
    playouts: 1000,
    seed: 'house',
  });
  expect(await match.run()).toMatchObject({ ranks: [1, 2], forfeits: [] });
});

test("mcts plays by a plugin's own graph", async () => {
  const inThreeRows = (graph: Graph): Partial<Graph> => ({
    potentialLocationsForTile: (index) =>
      graph.potentialLocationsForTile(index).filter(({ y }) => Math.abs(y) < 2),
  });
  const tiles = BASE_TILES.map((shape) => ({ ...shape, count: 1 }));
  const host = paddockWith(
    (options) => coreOf(startGraph(options), inThreeRows),
    'score-first',
    tiles,
  );
  const match = await host.createMatch({
    game: 'custom',
    roles: ['mcts', 'random'],
    playouts: 600,
    seed: 'own',
  });
  expect(await match.run()).toMatchObject({ ranks: [1, 2], forfeits: [] });
  expect(match.record().moves.filter((move) => /^place .*,-?[2-9]/.test(move))).toEqual([]);
});
