import { createPaddock } from 'paddock';
import { carcassonne, CarcassonneGame, type CarcassonneView } from 'paddock/carcassonne';
import { expect, test } from 'vitest';
import closer from '../examples/plugins/closer.ts';

const paddock = createPaddock({ plugins: [carcassonne, closer] });
const request = { game: 'carcassonne', roles: ['closer', 'random'], seed: 'role' };

test('a role written on the published types beats chance, and the events account for the score', async () => {
  const match = await paddock.createMatch(request);
  expect(match.setup.game).toBeInstanceOf(CarcassonneGame);
  const outcome = await match.run();
  expect(outcome).toMatchObject({ ranks: [1, 2], forfeits: [] });

  const { events } = match.view(null) as CarcassonneView;
  const pointsOf = (seat: number) =>
    events
      .filter((event) => event.kind === 'award')
      .filter(({ winners }) => winners.includes(seat))
      .reduce((sum, { points }) => sum + points, 0);
  expect([0, 1].map(pointsOf)).toEqual(outcome!.scores);
  expect(events.filter(({ kind }) => kind === 'tile' || kind === 'discard')).toHaveLength(71);
});
