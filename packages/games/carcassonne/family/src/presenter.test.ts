import { carcassonne } from '@paddock/carcassonne-rules';
import { draftOf, fieldsOf, settleDraft } from '@paddock/client';
import { createTestApp } from '@paddock/client/testing';
import { expect, test } from 'vitest';
import { carcassonneFamily } from './index.ts';

const createApp = () => createTestApp({ plugins: [carcassonne], families: [carcassonneFamily] });

async function begin(request) {
  const app = createApp();
  return {
    app,
    ...(await app.inLines(
      await app.lobby.newGame({ game: 'carcassonne', roles: ['human', 'human'], ...request }),
    )),
  };
}

test('a tile, a follower and the score are told in words, and undo goes back a choice', async () => {
  const { play, intro, say } = await begin({ opening: ['draw 16'] });
  expect(intro).toContain('0,-1 (180)   0,1 (90 180 270)');
  expect(await say('0,-1')).toContain('1. castle at 0,-1 S, scores 4 at once');
  expect(await say('1')).toContain('Player 1 scored 4 for a castle of 2 tiles.');
  await say('/undo');
  expect(play.get().prompt.text).toBe("Player 1's follower, a number or none");
});

test('no one is asked for a follower that has nowhere to go', async () => {
  const opening = ['draw 21', 'place 1,0 90', 'follower 1,0 W', 'draw 21'];
  const { play, say } = await begin({ opening });
  await say('-1,0 90');
  expect(play.get().prompt.text).toMatch(/^Player 1's tile/);
});

test('players who take turns have a running score, and each game a save of its own', async () => {
  const { app, play, say } = await begin({ opening: ['draw 16'], alternate: true });
  await say('0,-1', '1', '/giveup', 'yes');
  expect(play.get().scene.standing).toBe('Player 1: 4 points, Player 2: 0 points');
  expect(play.get().prompt.text).toMatch(/^Player 2's tile/);
  expect((await app.saves.list()).map(({ sitting }) => sitting.progress)).toEqual([
    '0 tiles',
    '4 to 0 points',
  ]);
});

test('giving up against the computer is a loss', async () => {
  const { app, say } = await begin({ roles: ['human', 'random'] });
  await say('/giveup');
  expect(await app.results.statistics()).toMatchObject([
    { name: 'carcassonne', unaided: { played: 1, won: 0 } },
  ]);
});

test("the form's seats follow its options, and options that cannot work say why", async () => {
  const paddock = await createApp().plugins.forGame('carcassonne');
  const players = fieldsOf(paddock.catalog, draftOf('carcassonne')).find(
    ({ label }) => label === 'Players',
  );
  expect((await settleDraft(paddock, players.set('3'))).roles).toEqual([
    'human',
    'computer',
    'computer',
  ]);
  await expect(settleDraft(paddock, players.set('9'))).rejects.toThrow('from 2 to 5');
});
