import { createPaddock } from '@paddock/engine';
import { checkGame } from '@paddock/engine/testing';
import { expect, test } from 'vitest';
import { BUILT_IN } from './built-in.ts';

const paddock = createPaddock({ plugins: BUILT_IN });

test.each(paddock.catalog.presets)('$id passes the conformance kit', async ({ id }) => {
  const { game } = await paddock.setUp({ game: id });
  expect(checkGame(game)).toEqual([]);
});
