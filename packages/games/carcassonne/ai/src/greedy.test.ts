import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import { BASE_TILES, carcassonne } from '@paddock/carcassonne-rules';
import { createPaddock, seededRandom } from '@paddock/engine';
import { expect, test } from 'vitest';
import { carcassonneAi } from './plugin.ts';

const startOnly = {
  id: 'start-only',
  family: 'carcassonne',
  description: '',
  pieces: BASE_TILES.slice(0, 1),
};
const paddock = createPaddock({
  plugins: [
    carcassonne,
    carcassonneAi,
    carcassonneExpansions,
    { name: 'tiles', apiVersion: 1, alphabets: [startOnly] },
  ],
});

test.each([
  ['carcassonne', { players: 3, farmers: true }],
  [
    'carcassonne',
    { alphabet: 'start-only', farmers: true, inns: true, traders: true, abbot: true },
  ],
  ['carcassonne-score-first', { players: 2 }],
])('in %s no turn would give greedy a larger lead than its own', async (id, options) => {
  const { game } = await paddock.setUp({ game: id, options });
  const random = seededRandom(id);
  const agent = await paddock.createAgent({ game: id, options, role: 'greedy', seat: 0, seed: id });
  const after = (state, move) => game.apply(state, move).value;
  const everyNext = (state) =>
    [...game.legalMoves(game.view(state))].map((move) => after(state, move));
  const greedyNext = (state) => after(state, agent.move(game.view(state)));
  // With an empty bag, the rules themselves end the game after this turn.
  const lastTurn = (state) => ({ ...state, bag: [] });
  const lead = (end) => game.scores(end)[0] - Math.max(...game.scores(end).slice(1));

  const leads = { own: [], best: [] };
  for (let state = game.start; state.phase !== 'over';) {
    if (state.phase === 'draw') state = after(state, random.pick(game.next(state).draws).move);
    else if (state.seat !== 0)
      state = after(state, random.pick([...game.legalMoves(game.view(state))]));
    else {
      leads.own.push(lead(greedyNext(greedyNext(lastTurn(state)))));
      leads.best.push(Math.max(...everyNext(lastTurn(state)).flatMap(everyNext).map(lead)));
      state = greedyNext(greedyNext(state));
    }
  }
  expect(leads.own.length).toBeGreaterThan(18);
  expect(leads.own).toEqual(leads.best);
});

test('greedy beats chance', async () => {
  const match = await paddock.createMatch({
    game: 'carcassonne',
    roles: ['random', 'greedy'],
    seed: 'duel',
  });
  expect(await match.run()).toMatchObject({ ranks: [2, 1], forfeits: [] });
});
