import { expect, test } from 'vitest';
import { createCodeApp } from './app.fixture.ts';

test.each([
  ['bulls-and-cows', '2026-01-01', 'EDFE'],
  ['bulls-and-cows', '2026-01-02', 'FDCA'],
  ['moo', '2028-02-29', '6092'],
])('the daily %s of %s is always %s', async (game, date, secret) => {
  const app = createCodeApp();
  app.clock.advance(new Date(`${date}T12:00`).getTime() - app.clock.now().getTime());
  const { say } = await app.inLines(await app.lobby.daily({ game }));
  expect(await say('/giveup')).toContain(`You gave up. The secret was ${secret}.`);
});
