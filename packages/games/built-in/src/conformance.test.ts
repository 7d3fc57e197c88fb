import { createPaddock } from '@paddock/engine';
import { checkGame } from '@paddock/engine/testing';
import { pluginsOf } from '@paddock/node-host';
import { expect, test } from 'vitest';
import { FAMILIES } from './index.ts';

const paddock = createPaddock({ plugins: pluginsOf(FAMILIES) });

test.each(paddock.catalog.presets)('$id passes the conformance kit', async ({ id }) => {
  const { game } = await paddock.setUp({ game: id });
  expect(checkGame(game)).toEqual([]);
});
