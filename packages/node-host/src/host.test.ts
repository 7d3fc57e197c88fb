import { checkGame } from '@paddock/engine/testing';
import { expect, test } from 'vitest';
import { createHost } from './host.ts';

const paddock = createHost();

test.each(paddock.catalog.presets)('$id passes the conformance kit', async ({ id }) => {
  const { game } = await paddock.setUp({ game: id });
  expect(checkGame(game, { games: 3 })).toEqual([]);
});
